# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
_CHUNK: int
_NACC: int
@dataclass(frozen=True, slots=True)
class GemvConfig:
    warps: int
    split: int
_C = GemvConfig
_Table = dict[tuple[int, int], dict[int, GemvConfig]]
_TUNED: _Table
_TUNED_SILU_MUL: _Table
_TUNED_BF16: _Table
_TUNED_BF16_SILU_MUL: _Table
def _table(silu_mul: bool, bf16: bool) -> _Table: ...
def _configs(n: int, k: int, silu_mul: bool, bf16: bool) -> dict[int, GemvConfig]: ...
def tuned(n: int, k: int, silu_mul: bool = False, bf16: bool = False) -> bool: ...
def pick_nt(n: int, k: int, m: int, silu_mul: bool = False, bf16: bool = False) -> int | None: ...
def _build_kernel_class() -> Any: ...
_kernel_cls: Any
_compiled: dict[tuple[Any, ...], Any]
def _compile(key: tuple[Any, ...]) -> Any: ...
def _get_compiled(n: int, k: int, nt: int, silu_mul: bool, pdl: bool, bf16: bool) -> Any: ...
def _launch(
    x: Any,
    w: Any,
    s: Any,
    gs: Any,
    n: Any,
    silu_mul: Any,
    pdl: Any,
    bf16: Any,
) -> torch.Tensor: ...
def nvfp4_gemv(
    x: torch.Tensor,
    weight: torch.Tensor,
    weight_scale: torch.Tensor,
    global_scale: torch.Tensor,
    silu_mul: bool = False,
    pdl: bool = True,
) -> torch.Tensor: ...
def bf16_gemv(
    x: torch.Tensor,
    weight: torch.Tensor,
    silu_mul: bool = False,
    pdl: bool = True,
) -> torch.Tensor: ...
_ONES: dict[torch.device, torch.Tensor]
def _one(device: torch.device) -> torch.Tensor: ...
def warmup(
    n: int,
    k: int,
    silu_mul: bool = False,
    pdl: bool = True,
    bf16: bool = False,
) -> None: ...
def _dequant_kernel(): ...
_dequant: Any | None
def dequantize_rows(weight: torch.Tensor, weight_scale: torch.Tensor) -> torch.Tensor: ...
