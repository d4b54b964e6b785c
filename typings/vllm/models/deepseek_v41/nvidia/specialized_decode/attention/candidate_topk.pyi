# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit(do_not_specialize=['width', 'nblocks'])
def _block_scores_kernel(
    logits: Any,
    ends: Any,
    scores: Any,
    lengths: Any,
    out: Any,
    stride_row: Any,
    stride_col: Any,
    width: Any,
    nblocks: Any,
    BLOCK_SIZE: tl.constexpr,
    K: tl.constexpr,
    TILE: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['nblocks'])
def _finalize_candidates_kernel(
    out: Any,
    scores: Any,
    lengths: Any,
    nblocks: Any,
    K: tl.constexpr,
    TILE: tl.constexpr,
) -> None: ...
def supports_cooperative_candidates(num_rows: int, num_blocks: int, k: int) -> bool: ...
def select_candidate_blocks_cooperative(
    logits: torch.Tensor,
    row_ends: torch.Tensor,
    block_size: int,
    out: torch.Tensor,
) -> None: ...
