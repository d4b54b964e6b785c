# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from vllm.models.deepseek_v41.amd.mono.common.peer_memory import PeerBuffer
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.amd.specialized_decode.mono.runner import FfnRunner
from vllm.models.minimax_m3.amd.specialized_decode.runtime.weights import MonoLayerWeights
logger: _VllmLogger
COVERAGE_LOG_EVERY: int
RESET_LAUNCHES: int
@dataclass(frozen=True, slots=True)
class MonoHealth:
    failed: bool
    rank: int = -1
    epoch: int = -1
    site: int = 0
def tp_agree(ok: bool) -> bool: ...
class FfnExecutor:
    uses_caches: bool = ...
    def __init__(
        self,
        layers: Any,
        weights: dict[int, MonoLayerWeights],
        widths: tuple[int, ...],
        tp: int,
        reset_launches: int = ...,
    ) -> None: ...
    def _layer_kernel(self, layer_id: int): ...
    def begin_step(self, slots: torch.Tensor) -> None: ...
    def layer(self, layer_id: int) -> Any: ...
    def bind(self, layer_id: Any, binding: Any) -> None: ...
    def health(self) -> MonoHealth: ...
    def abort(self) -> None: ...
    def after_step(self) -> None: ...
    def output_step(self) -> None: ...
    def reset_epoch(self) -> None: ...
    def _clear(self) -> None: ...
    def _reset_phase(self, phase: str, run: Any) -> None: ...
    def close(self) -> None: ...
    rank: int
    _layers: dict[Any, Any]
    _weights: dict[int, MonoLayerWeights]
    peer: PeerBuffer
    runner: FfnRunner
    fault_word: Tensor
    launches: dict[Any, int]
    steps: int
    outputs: int
    resets: int
    _since_reset: int
    _reset_launches: int
    _epoch_host: Tensor
    _epoch_event: Event | None
    _slots: Tensor | None
    _kernels: dict[Any, Any]
def _device_words(ptr: int, n: int, device: torch.device) -> torch.Tensor: ...
