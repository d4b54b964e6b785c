# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.minimax_m3.amd.ops import swiglu_oai as swiglu_oai
from vllm.models.minimax_m3.amd.ops.gemma_rmsnorm import (
    gemma_fused_add_rmsnorm as gemma_fused_add_rmsnorm,
    gemma_fused_add_rmsnorm_mxfp8 as gemma_fused_add_rmsnorm_mxfp8,
    gemma_fused_add_rmsnorm_mxfp8_and_bf16 as gemma_fused_add_rmsnorm_mxfp8_and_bf16,
    gemma_rmsnorm as gemma_rmsnorm,
)
from vllm.models.minimax_m3.amd.ops.swiglu_oai import (
    swiglu_oai_quantize_mxfp8 as swiglu_oai_quantize_mxfp8,
    swiglu_oai_split as swiglu_oai_split,
)
__all__ = [
    'gemma_rmsnorm',
    'gemma_fused_add_rmsnorm',
    'gemma_fused_add_rmsnorm_mxfp8',
    'gemma_fused_add_rmsnorm_mxfp8_and_bf16',
    'swiglu_oai_split',
    'swiglu_oai_quantize_mxfp8',
]
