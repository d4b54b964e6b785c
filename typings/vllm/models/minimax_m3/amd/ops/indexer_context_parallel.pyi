# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
DECODE_SCORE_TARGET_GRID: int
DECODE_SCORE_MIN_BLOCKS: int
_SCORE_SHAPE_ARGS: tuple[str, str, str, str, str, str, str]
def _decode_score_chunks(batch: int, local_blocks: int) -> int: ...
@triton.jit(do_not_specialize=_SCORE_SHAPE_ARGS, do_not_specialize_on_alignment=_SCORE_SHAPE_ARGS)
def _context_score(
    Q: Any,
    Cache: Any,
    Table: Any,
    Lengths: Any,
    Scores: Any,
    Q_TOKEN_STRIDE: tl.constexpr,
    Q_HEAD_STRIDE: tl.constexpr,
    TABLE_STRIDE: Any,
    SCORE_HEAD_STRIDE: Any,
    SCORE_ROW_STRIDE: Any,
    SCORE_BLK_STRIDE: Any,
    LOCAL_BLOCKS: Any,
    GLOBAL_BLOCKS: Any,
    NUM_PAGES: Any,
    HEADS: tl.constexpr,
    QUERY_LEN: tl.constexpr,
    RANK: tl.constexpr,
    WORLD: tl.constexpr,
    CHUNK: tl.constexpr,
    N: tl.constexpr,
    SCALE: tl.constexpr,
) -> None: ...
def check_context_score_inputs(
    idx_q: torch.Tensor,
    index_cache: torch.Tensor,
    block_table: torch.Tensor,
    seq_lens: torch.Tensor,
) -> None: ...
def indexer_context_scores(
    idx_q: Any,
    index_cache: Any,
    block_table: Any,
    seq_lens: Any,
    max_seq_len: Any,
    rank: Any,
    world_size: Any,
    max_query_len: Any,
    sm_scale: Any,
    out: Any = None,
) -> Any: ...
