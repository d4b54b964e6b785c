# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.amd.specialized_decode.runtime.caches import TensorIdentity
from vllm.models.minimax_m3.amd.specialized_decode.runtime.spec import DecodeConfig
from vllm.models.minimax_m3.amd.specialized_decode.runtime.weights import MonoLayerWeights
FAULT_MESSAGE: str
LayerKernel = Callable[[torch.Tensor, torch.Tensor, torch.Tensor | None], tuple[torch.Tensor, torch.Tensor]]
def tp_agree(ok: bool) -> bool: ...
@dataclass(frozen=True, slots=True)
class Step:
    first_layer: int
    kernels: tuple[LayerKernel | None, ...]
    def layer(self, layer_id: int) -> LayerKernel | None: ...
    @property
    def launched(self) -> bool: ...
class SpecializedDecode:
    def __init__(self, model: Any, config: DecodeConfig, executor: Any) -> None: ...
    @classmethod
    def build(cls, model: Any, config: DecodeConfig) -> SpecializedDecode: ...
    def bind_caches(self) -> None: ...
    def plan(self, positions: torch.Tensor, intermediate_tensors: object | None) -> Step | None: ...
    def health(self) -> Any: ...
    def after_step(self, step: Step | None, failure: Exception | None = None) -> None: ...
    def close(self) -> None: ...
    model: Any
    config: DecodeConfig
    layers: tuple[Any, ...]
    weights: dict[Any, MonoLayerWeights]
    executor: Any
    _cache_identities: dict[int, dict[str, TensorIdentity]]
    _closed: bool
    mono_steps: int
    stock_steps: int
