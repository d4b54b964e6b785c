# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.ir.ops import activation as activation, layernorm as layernorm
from vllm.ir.ops.activation import gelu_and_mul_sparse as gelu_and_mul_sparse
from vllm.ir.ops.layernorm import fused_add_rms_norm as fused_add_rms_norm, rms_norm as rms_norm
from vllm.ir.ops.rotary_embedding import (
    rotary_embedding as rotary_embedding,
    rotary_embedding_query_only as rotary_embedding_query_only,
)
__all__ = [
    'rms_norm',
    'fused_add_rms_norm',
    'gelu_and_mul_sparse',
    'rotary_embedding',
    'rotary_embedding_query_only',
]
