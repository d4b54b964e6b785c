# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.amd.specialized_decode.mono.ffn import Experts, FfnBuild
def _writable_flydsl_cache() -> None: ...
class FfnRunner:
    def __init__(self, tp: int, rank: int, sym: int, peers: torch.Tensor, device: torch.device, widths: tuple[int, ...]=..., experts: Experts=..., timeline: bool=False, epoch: torch.Tensor | None=None, **build) -> None: ...
    def _args(self, s, part, res_in, res_out, out, slots, w, mode, final=False): ...
    def warm(self, weights, compute_units: int | None=None) -> None: ...
    def __call__(self, part: torch.Tensor, residual: torch.Tensor, weights, slots: torch.Tensor, final: bool=False): ...
    def reset(self) -> None: ...
    def region(self, s: int, name: str) -> torch.Tensor: ...
    tp: int
    rank: int
    sym: int
    peers: Tensor
    widths: tuple[int, ...]
    keys: dict[int, FfnBuild]
    epoch: Tensor
    inject: Tensor
    scratch: dict[int, Tensor]
    _launch: dict[int, Any]
    _compiled: dict[int, Any]
    residency: dict[int, int]
