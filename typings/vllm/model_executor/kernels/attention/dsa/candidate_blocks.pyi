# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _max_with_nan(a: Any, b: Any) -> Any: ...
@triton.jit(do_not_specialize=['stride_scores', 'width', 'nblocks'])
def _block_scores_kernel(
    logits: Any,
    starts: Any,
    ends: Any,
    scores: Any,
    valid_blocks: Any,
    stride_row: Any,
    stride_col: Any,
    stride_start: Any,
    stride_end: Any,
    stride_scores: Any,
    width: Any,
    nblocks: Any,
    BLOCK_SIZE: tl.constexpr,
    HAS_STARTS: tl.constexpr,
    ROW_REPEAT: tl.constexpr,
    TILE: tl.constexpr,
    FULL_WIDTH: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['k'])
def _store_candidates_kernel(
    values: Any,
    indices: Any,
    output: Any,
    out_stride_row: Any,
    out_stride_col: Any,
    k: Any,
    OUT_K: tl.constexpr,
    TILE: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['width', 'nblocks'])
def _candidate_flags_kernel(
    candidates: Any,
    starts: Any,
    flags: Any,
    stride_row: Any,
    stride_col: Any,
    stride_start: Any,
    width: Any,
    nblocks: Any,
    BLOCK_SIZE: tl.constexpr,
    K: tl.constexpr,
    HAS_STARTS: tl.constexpr,
    ROW_REPEAT: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['width', 'nblocks'])
def _mask_candidates_kernel(
    logits: Any,
    starts: Any,
    ends: Any,
    flags: Any,
    stride_row: Any,
    stride_col: Any,
    stride_start: Any,
    stride_end: Any,
    width: Any,
    nblocks: Any,
    BLOCK_SIZE: tl.constexpr,
    HAS_STARTS: tl.constexpr,
    ROW_REPEAT: tl.constexpr,
    TILE: tl.constexpr,
) -> None: ...
def select_candidate_blocks(
    logits: torch.Tensor,
    row_ks: torch.Tensor | None,
    row_ke: torch.Tensor,
    topk_blocks: int,
    block_size: int,
    out: torch.Tensor,
    row_repeat: int = 1,
    score_dtype: torch.dtype | None = None,
) -> None: ...
def apply_candidate_mask(
    logits: torch.Tensor,
    row_ks: torch.Tensor | None,
    row_ke: torch.Tensor,
    candidate_blocks: torch.Tensor,
    block_size: int,
    row_repeat: int = 1,
) -> None: ...
