# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.indexer_topk import SparseIndexerTopk
from vllm.triton_utils import tl, triton
INDEX_DIM: int
_ROPE_DIM: int
_HALF: int
@triton.jit
def _butterfly(x: Any, BM: tl.constexpr, S: tl.constexpr) -> Any: ...
@triton.jit
def _fwht32(x: Any, BM: tl.constexpr) -> Any: ...
@triton.jit
def _rope_frequency(
    Pos: Any,
    Inv: Any,
    token: Any,
    live: Any,
    POS_PLANE: Any,
    POS_STRIDE: Any,
    THREE: tl.constexpr,
    INTERLEAVED: tl.constexpr,
    S0: tl.constexpr,
    S1: tl.constexpr,
    S2: tl.constexpr,
) -> Any: ...
@triton.jit
def _rotate_fwht_quantize(
    a0: Any,
    a1: Any,
    even: Any,
    odd: Any,
    frequency: Any,
    BM: tl.constexpr,
) -> tuple[Any, Any, Any, Any, Any]: ...
@triton.jit
def _store_quant(
    Out: Any,
    row_offset: Any,
    q0: Any,
    q1: Any,
    q2: Any,
    q3: Any,
    mask: Any,
) -> None: ...
@triton.jit
def _encoded_scale(scale: Any, MX: tl.constexpr) -> Any: ...
@triton.jit
def _quantize_query_kernel(
    Query: Any,
    HeadWeights: Any,
    Pos: Any,
    Inv: Any,
    Quant: Any,
    Weights: Any,
    tokens: Any,
    QUERY_TOKEN: Any,
    HEAD_WEIGHT_TOKEN: Any,
    POS_PLANE: Any,
    POS_STRIDE: Any,
    HEADS: tl.constexpr,
    PADDED_HEADS: tl.constexpr,
    WEIGHT_SCALE: tl.constexpr,
    THREE: tl.constexpr,
    INTERLEAVED: tl.constexpr,
    S0: tl.constexpr,
    S1: tl.constexpr,
    S2: tl.constexpr,
    BM: tl.constexpr,
) -> None: ...
@triton.jit
def _pool_lanes(
    value_row: Any,
    Ape: Any,
    lanes: Any,
    mask: Any,
    R: tl.constexpr,
    BM: tl.constexpr,
) -> Any: ...
@triton.jit
def _pool_quantize_write_kernel(
    Projection: Any,
    Ape: Any,
    NormWeight: Any,
    Pos: Any,
    Inv: Any,
    Cache: Any,
    CacheWords: Any,
    Table: Any,
    Owners: Any,
    Groups: Any,
    Active: Any,
    slots: Any,
    POS_PLANE: Any,
    POS_STRIDE: Any,
    CACHE_BLOCK: Any,
    TABLE_ROW: Any,
    TABLE_COLS: Any,
    R: tl.constexpr,
    PAGE: tl.constexpr,
    EPS: tl.constexpr,
    MX: tl.constexpr,
    THREE: tl.constexpr,
    INTERLEAVED: tl.constexpr,
    S0: tl.constexpr,
    S1: tl.constexpr,
    S2: tl.constexpr,
    BM: tl.constexpr,
) -> None: ...
_inverse_frequencies: dict[tuple[float, torch.device], torch.Tensor]
def _rope_arguments(positions: Any, parameters: Any, device: Any) -> Any: ...
def quantize_query(
    query: torch.Tensor,
    head_weights: torch.Tensor,
    positions: torch.Tensor,
    parameters: dict[str, Any],
    padded_heads: int,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def pool_quantize_write(
    projection: torch.Tensor,
    ape: torch.Tensor,
    norm_weight: torch.Tensor,
    eps: float,
    positions: torch.Tensor,
    parameters: dict[str, Any],
    cache: torch.Tensor,
    table: torch.Tensor,
    owners: torch.Tensor,
    groups: torch.Tensor,
    active: torch.Tensor,
    mx_scales: bool,
) -> None: ...
@triton.jit(do_not_specialize=['COUNT'])
def _expand_groups_kernel(
    Indices: Any,
    Logical: Any,
    Active: Any,
    Out: Any,
    COUNT: Any,
    INDEX_ROW: Any,
    COUNT_P2: tl.constexpr,
    RATIO: tl.constexpr,
    OUT_WIDTH: tl.constexpr,
    OUT_P2: tl.constexpr,
    OUT_ROW: Any,
) -> None: ...
def select_expand_groups(
    logits: torch.Tensor,
    upper: torch.Tensor,
    budget: int,
    logical: torch.Tensor,
    active: torch.Tensor,
    ratio: int,
    out: torch.Tensor,
    topk: SparseIndexerTopk,
) -> None: ...
