# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, NamedTuple
from vllm.models.minimax_m3.amd.mono.config import IndexHeads
from vllm.models.minimax_m3.amd.mono.kernels.common import traced
INDEX_BLOCK_BYTES: int
KEY_TILES: int
_CURRENT_STREAM: Any
def _f32(x: float) -> float: ...
def index_scale_log2e(sm_scale: float) -> float: ...
def scored_count(n_blk: Any, init_blocks: int, local_blocks: int) -> Any: ...
class StepRows(NamedTuple):
    seq: list[Any]
    n_blks: list[Any]
    long: list[Any]
    def any_long(self) -> Any: ...
def step_rows(seq_lens: Any, tokens: int, q_len: Any, heads: IndexHeads) -> StepRows: ...
def _pick(vals: Any, k: Any) -> Any: ...
@traced
def emit_index_scores(
    slot: Any,
    lane: Any,
    wave: Any,
    red: Any,
    mb_put: Any,
    iscore: Any,
    q_frag: Any,
    tokens: Any,
    q_len: Any,
    init_blocks: Any,
    local_blocks: Any,
    scale: Any,
    index_cache: Any,
    block_table: Any,
    seq_lens: Any,
    bt_width: Any,
    wait_new_keys: Any = None,
    prepare: Any = None,
    heads: Any = ...,
    q_frag_head: Any = None,
    prepare_heads: Any = None,
) -> None: ...
