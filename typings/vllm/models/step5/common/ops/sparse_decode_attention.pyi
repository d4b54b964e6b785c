# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_PDL: bool
_LAUNCH: dict[str, bool]
@triton.jit(do_not_specialize=['SCALE'])
def _sparse_decode_split(
    Q: Any,
    Cache: Any,
    Regions: Any,
    Table: Any,
    Positions: Any,
    Active: Any,
    KScale: Any,
    VScale: Any,
    Partial: Any,
    Lse: Any,
    Output: Any,
    Gate: Any,
    SCALE: Any,
    OUT_ROW: tl.constexpr,
    OUT_HEAD: tl.constexpr,
    CLEAR_INACTIVE: tl.constexpr,
    GATED: tl.constexpr,
    GATE_ROW: tl.constexpr,
    GATE_HEAD: tl.constexpr,
    Q_ROW: tl.constexpr,
    Q_HEAD: tl.constexpr,
    CACHE_PAGE: tl.constexpr,
    CACHE_GROUP: tl.constexpr,
    CACHE_TOKEN: tl.constexpr,
    REGION_ROW: tl.constexpr,
    TABLE_ROW: tl.constexpr,
    GROUPS: tl.constexpr,
    ROWS_PER_REQUEST: tl.constexpr,
    HEADS: tl.constexpr,
    BLOCK_M: tl.constexpr,
    REGION_COUNT: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
    SPLITS: tl.constexpr,
    FP8: tl.constexpr,
    USE_PDL: tl.constexpr,
) -> None: ...
@triton.jit
def _sparse_decode_combine(
    Partial: Any,
    Lse: Any,
    Active: Any,
    Output: Any,
    Gate: Any,
    OUT_ROW: tl.constexpr,
    OUT_HEAD: tl.constexpr,
    HEADS: tl.constexpr,
    SPLITS: tl.constexpr,
    BLOCK_S: tl.constexpr,
    CLEAR_INACTIVE: tl.constexpr,
    GROUPS: tl.constexpr,
    GATED: tl.constexpr,
    GATE_ROW: tl.constexpr,
    GATE_HEAD: tl.constexpr,
    USE_PDL: tl.constexpr,
) -> None: ...
@triton.jit
def _gate(
    Gate: Any,
    token: Any,
    head: Any,
    mask: Any,
    GATED: tl.constexpr,
    GATE_ROW: Any,
    GATE_HEAD: Any,
) -> Any: ...
def sparse_decode_splits(rows: int) -> int: ...
def sparse_decode_attention(
    query: torch.Tensor,
    cache: torch.Tensor,
    regions: torch.Tensor,
    block_table: torch.Tensor,
    positions: torch.Tensor,
    active: torch.Tensor,
    output: torch.Tensor,
    *,
    scale: float,
    query_len: int = 1,
    splits: int,
    clear_inactive: bool = True,
    k_scale: torch.Tensor | None = None,
    v_scale: torch.Tensor | None = None,
    gate: torch.Tensor | None = None,
) -> None: ...
