# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels._dtypes import CacheFormat
from typing import Any
PAGE: int
MAX_ROWS: int
UPSTREAM_SPLIT_K: int
SPLIT_MIN_ROWS: int
SPLIT_K_MULTI: int
def split_k_for(rows: int) -> int: ...
class StockIndexScoreStage:
    stage: str = ...
    def __init__(
        self,
        *,
        num_index_heads: int,
        max_decode_query_len: int,
        indexer_kv_dtype: str = 'fp8',
        max_rows: int = ...,
    ) -> None: ...
    def build(self) -> Self: ...
    def __call__(
        self,
        idx_q: Any,
        index_cache: Any,
        block_table: Any,
        seq_lens: Any,
        score_out: Any,
        *,
        decode_query_len: int,
    ) -> Any: ...
    fmt: CacheFormat
    num_index_heads: int
    max_decode_query_len: int
    max_rows: int
    _fn: Any
    _kernels: dict[int, Any]
__all__ = ['StockIndexScoreStage']
