# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.minimax_m3.nvidia.ops import index_decode_score as index_decode_score
from vllm.models.minimax_m3.nvidia.ops.index_decode_score import (
    minimax_m3_index_decode_score_cutedsl as minimax_m3_index_decode_score_cutedsl,
)
__all__ = ['minimax_m3_index_decode_score_cutedsl']
