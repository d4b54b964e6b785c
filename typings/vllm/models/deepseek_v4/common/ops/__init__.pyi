# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.deepseek_v4.common.ops import (
    cache_utils as cache_utils,
    fused_indexer_q as fused_indexer_q,
)
from vllm.models.deepseek_v4.common.ops.cache_utils import (
    build_flashinfer_mixed_sparse_indices as build_flashinfer_mixed_sparse_indices,
    combine_topk_swa_indices as combine_topk_swa_indices,
    compute_global_topk_indices_and_lens as compute_global_topk_indices_and_lens,
    dequantize_and_gather_k_cache as dequantize_and_gather_k_cache,
    quantize_and_insert_k_cache as quantize_and_insert_k_cache,
)
from vllm.models.deepseek_v4.common.ops.fused_indexer_q import (
    MXFP4_BLOCK_SIZE as MXFP4_BLOCK_SIZE,
    fused_indexer_q_rope_quant as fused_indexer_q_rope_quant,
)
from vllm.models.deepseek_v4.common.ops.fused_inv_rope_fp8_quant import (
    fused_inv_rope_fp8_quant as fused_inv_rope_fp8_quant,
)
__all__ = [
    'MXFP4_BLOCK_SIZE',
    'build_flashinfer_mixed_sparse_indices',
    'combine_topk_swa_indices',
    'compute_global_topk_indices_and_lens',
    'dequantize_and_gather_k_cache',
    'fused_indexer_q_rope_quant',
    'fused_inv_rope_fp8_quant',
    'quantize_and_insert_k_cache',
]
