# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.parallel_state import GroupCoordinator
from vllm.triton_utils import tl, triton
DECODE_TOPK_TILE: int
DECODE_TOPK_NUM_WARPS: int
_TOPK_SHAPE_ARGS: tuple[str, str, str, str, str, str, str]
_MERGE_SHAPE_ARGS: tuple[str, str, str, str, str, str, str]
@triton.jit
def _pack_score_key(score: Any, index: Any, valid: Any) -> Any: ...
@triton.jit
def _force(
    score: Any,
    block: Any,
    valid: Any,
    local_start: Any,
    INIT_BLOCKS: tl.constexpr,
) -> Any: ...
@triton.jit(do_not_specialize=_TOPK_SHAPE_ARGS, do_not_specialize_on_alignment=_TOPK_SHAPE_ARGS)
def _local_topk_keys(
    Scores: Any,
    Keys: Any,
    Lengths: Any,
    SCORE_HEAD_STRIDE: Any,
    SCORE_ROW_STRIDE: Any,
    SCORE_BLK_STRIDE: Any,
    KEY_HEAD_STRIDE: Any,
    KEY_ROW_STRIDE: Any,
    QUERY_LEN: tl.constexpr,
    LOCAL_BLOCKS: Any,
    GLOBAL_BLOCKS: Any,
    RANK: tl.constexpr,
    WORLD: tl.constexpr,
    TOPK: tl.constexpr,
    INIT_BLOCKS: tl.constexpr,
    LOCAL_KEEP: tl.constexpr,
    BLOCK_SIZE_K: tl.constexpr,
    BLOCK_SIZE_T: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=_MERGE_SHAPE_ARGS, do_not_specialize_on_alignment=_MERGE_SHAPE_ARGS)
def _merge_topk_keys(
    Keys: Any,
    Indices: Any,
    Lengths: Any,
    Table: Any,
    SparseBt: Any,
    SparseCtx: Any,
    SRC_STRIDE: Any,
    HEAD_STRIDE: Any,
    ROW_STRIDE: Any,
    IDX_HEAD_STRIDE: Any,
    IDX_ROW_STRIDE: Any,
    TABLE_STRIDE: Any,
    SBT_STRIDE: Any,
    QUERY_LEN: tl.constexpr,
    TOPK: tl.constexpr,
    INIT_BLOCKS: tl.constexpr,
    LOCAL_KEEP: tl.constexpr,
    KEYS_PER_SHARD: tl.constexpr,
    REAL_CANDIDATES: tl.constexpr,
    CANDIDATES: tl.constexpr,
    BLOCK_SIZE_T: tl.constexpr,
    EMIT_SPARSE_TABLE: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
    PAGES_PER_BLOCK: tl.constexpr,
    BLOCK_PAGE_STRIDE: tl.constexpr,
) -> None: ...
def local_topk_keys(
    scores: torch.Tensor,
    seq_lens: torch.Tensor,
    *,
    topk: int,
    rank: int,
    world: int,
    query_len: int,
    global_blocks: int,
    init_blocks: int,
    local_blocks: int,
    out: torch.Tensor,
) -> torch.Tensor: ...
def aiter_all_gather(x: torch.Tensor) -> torch.Tensor | None: ...
def all_gather(x: torch.Tensor, group: GroupCoordinator) -> torch.Tensor: ...
def merge_topk_keys(
    keys: torch.Tensor,
    topk_idx: torch.Tensor,
    seq_lens: torch.Tensor,
    *,
    query_len: int,
    init_blocks: int,
    local_blocks: int,
    attention_block_table: torch.Tensor | None = None,
    sparse_block_table_out: torch.Tensor | None = None,
    sparse_context_lens_out: torch.Tensor | None = None,
    block_page_stride: int | None = None,
) -> torch.Tensor: ...
