# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
def _kernel() -> Any: ...
_PRIMS: tuple[str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str]
class CuteDslUnavailable(RuntimeError): ...
def check_cute_dsl() -> None: ...
MAX_TOKENS: int
MMA_WIDTHS: tuple[int, int, int, int, int]
_SMEM_LIMIT: int
def _mma_n(m: int) -> int: ...
def _smem_bytes(ring: int, tiles: int, split: int, mma_n: int) -> int: ...
_lock: LockType
_compiled: dict[tuple[Any, ...], Any]
_CONFIGS: dict[tuple[int, int], tuple[Any, ...]]
_CONFIGS_BY_M: dict[tuple[int, int, int], tuple[Any, ...]]
_CONFIGS_WIDE: dict[tuple[int, int], tuple[Any, ...]]
_CONTIG: bool
_NACC: int
_A_TMEM: bool
_ST_ASYNC: bool
_ensured: set[Any]
def _arg(t: torch.Tensor, align: int = 16) -> Any: ...
def get_config(n: int, k: int, m: int | None = None) -> tuple[Any, ...] | None: ...
def _declines(n: int, k: int, m: int, x_bf16: bool, cfg: tuple[Any, ...]) -> bool: ...
def serves(n: int, k: int, m: int, x_bf16: bool) -> bool: ...
def _resolve(
    m: int,
    n: int,
    k: int,
    x_bf16: bool,
    trigger_early: bool,
    cfg: tuple[Any, ...] | None,
    use_pdl: bool | None,
    ar: tuple[Any, ...] | None,
    ra_tab: int = 0,
) -> tuple[Any, ...] | None: ...
def _compile(
    key: tuple[Any, ...],
    args: tuple[Any, ...],
    m: int,
    runtime_ar: tuple[Any, ...],
    stream: Any,
    extra: tuple[Any, ...],
) -> Any: ...
def _views(
    x: torch.Tensor,
    xsf: torch.Tensor | None,
    weight: Any,
    weight_scale: Any,
    y: Any,
    x_bf16: bool,
) -> tuple[Any, ...]: ...
def _run(
    x: torch.Tensor,
    xsf: torch.Tensor | None,
    weight: torch.Tensor,
    weight_scale: torch.Tensor,
    x_bf16: bool,
    trigger_early: bool,
    cfg: tuple[Any, ...] | None,
    use_pdl: bool | None,
    ar: tuple[Any, ...] | None = None,
    ra_tab: int = 0,
    out: torch.Tensor | None = None,
) -> torch.Tensor | None: ...
def precompile(
    weight: torch.Tensor,
    weight_scale: torch.Tensor,
    m: int,
    x_bf16: bool,
    use_pdl: bool | None = None,
    ar: tuple[int, int, int] | None = None,
) -> tuple[Any, ...] | None: ...
def freeze(frozen: bool = True) -> None: ...
def frozen() -> bool: ...
def is_compiled(key: tuple[Any, ...]) -> bool: ...
def _extra_args(device: Any) -> tuple[Any, ...]: ...
def m3_mx_gemv(
    xq: torch.Tensor,
    xsf: torch.Tensor,
    weight: torch.Tensor,
    weight_scale: torch.Tensor,
    trigger_early: bool = True,
    cfg: tuple[Any, ...] | None = None,
    use_pdl: bool | None = None,
    ar: tuple[Any, ...] | None = None,
    ra_tab: int = 0,
    out: torch.Tensor | None = None,
) -> torch.Tensor | None: ...
def m3_mx_gemv_bf16(
    x: torch.Tensor,
    weight: torch.Tensor,
    weight_scale: torch.Tensor,
    trigger_early: bool = True,
    cfg: tuple[Any, ...] | None = None,
    use_pdl: bool | None = None,
    ar: tuple[Any, ...] | None = None,
) -> torch.Tensor | None: ...
_PLACEHOLDERS: dict[tuple[Any, ...], torch.Tensor]
last_pushed: bool
last_uncompiled: tuple[Any, ...] | None
_frozen: list[bool]
def _placeholder_scales(k: int, device: Any) -> torch.Tensor: ...
def _placeholder_words(device: Any) -> torch.Tensor: ...
def ensure_compiled(weight: torch.Tensor, weight_scale: torch.Tensor, use_pdl: bool) -> None: ...
def compile_call(
    xq: torch.Tensor,
    xsf: torch.Tensor,
    weight: torch.Tensor,
    weight_scale: torch.Tensor,
    cfg: tuple[Any, ...],
    ar: tuple[Any, ...],
    ra_tab: int,
    out: torch.Tensor,
    use_pdl: bool = True,
) -> tuple[Any, ...]: ...
