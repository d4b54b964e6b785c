# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.amd.mono.peer_buffer import PeerBuffer
PEER_BYTES: int
WIDE_BASE: int
WAIT_S: float
_GEMV: dict[str, tuple[tuple[int, int], int]]
_NORMS: dict[str, int]
def _bf16(t: torch.Tensor) -> torch.Tensor: ...
def _layer_weights(layer: Any) -> dict[str, torch.Tensor]: ...
def _kv_cache(layer: Any) -> torch.Tensor: ...
class DrafterRunner:
    def __init__(self, model: Any) -> None: ...
    def stale(self) -> bool: ...
    def close(self) -> None: ...
    def _launch(
        self,
        fn: Any,
        scratch: Any,
        x: Any,
        out: Any,
        bt: Any,
        pos: Any,
        slots: Any,
        seq_lens: Any,
        n: Any,
    ) -> None: ...
    def forward(self, positions: torch.Tensor, inputs_embeds: torch.Tensor) -> torch.Tensor: ...
    cos_sin: Any
    layers: list[dict[str, Tensor]]
    final_norm: Tensor
    layer_names: list[Any]
    _layers: Any
    caches: list[Tensor]
    rank: int
    peers: PeerBuffer
    pe: list[int]
    packed: dict[str, Tensor]
    tab: Tensor
    scratch: Tensor
    scratch_w: Tensor
    health: Tensor
    step: Tensor
    narrow: Any
    wide: Any
    no_slots: Tensor
