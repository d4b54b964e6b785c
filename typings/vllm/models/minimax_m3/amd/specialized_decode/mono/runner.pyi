# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor as _torch_Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Stream  # type: ignore[import-not-found, import-untyped]
from torch.types import _int  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.amd.specialized_decode.mono.ffn import Experts, FfnBuild
def _writable_flydsl_cache() -> None: ...
class FfnRunner:
    def __init__(
        self,
        tp: int,
        rank: int,
        sym: int,
        peers: torch.Tensor,
        device: torch.device,
        widths: tuple[int, ...] = ...,
        experts: Experts = ...,
        timeline: bool = False,
        epoch: torch.Tensor | None = None,
        *,
        drop_mark: int = ...,
        wait_ticks: int = ...,
    ) -> None: ...
    def _args(
        self,
        s: Any,
        part: Any,
        res_in: Any,
        res_out: Any,
        out: Any,
        slots: Any,
        w: Any,
        mode: Any,
        final: Any = False,
    ) -> tuple[Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, int, _int, int, _int, int, _int, Any, Stream]: ...
    def warm(self, weights: Any, compute_units: int | None = None) -> None: ...
    def __call__(
        self,
        part: torch.Tensor,
        residual: torch.Tensor,
        weights: Any,
        slots: torch.Tensor,
        final: bool = False,
    ) -> tuple[_torch_Tensor, _torch_Tensor]: ...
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
