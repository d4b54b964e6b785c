# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.minimax_m3.common.ops import index_topk as index_topk, sparse_attn as sparse_attn
from vllm.models.minimax_m3.common.ops.index_topk import (
    minimax_m3_index_decode as minimax_m3_index_decode,
    minimax_m3_index_decode_score as minimax_m3_index_decode_score,
    minimax_m3_index_score as minimax_m3_index_score,
    minimax_m3_index_topk as minimax_m3_index_topk,
)
from vllm.models.minimax_m3.common.ops.sparse_attn import (
    minimax_m3_sparse_attn as minimax_m3_sparse_attn,
    minimax_m3_sparse_attn_decode as minimax_m3_sparse_attn_decode,
)
__all__ = [
    'minimax_m3_index_decode',
    'minimax_m3_index_decode_score',
    'minimax_m3_index_score',
    'minimax_m3_index_topk',
    'minimax_m3_sparse_attn',
    'minimax_m3_sparse_attn_decode',
]
