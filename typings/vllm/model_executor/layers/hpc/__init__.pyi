# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.hpc import (
    gated_mla as gated_mla,
    hpc_ihc as hpc_ihc,
    hpc_module as hpc_module,
    rope_norm as rope_norm,
)
from vllm.model_executor.layers.hpc.gated_mla import (
    hpc_gated_mla_gemm as hpc_gated_mla_gemm,
    hpc_gated_mla_supported as hpc_gated_mla_supported,
)
from vllm.model_executor.layers.hpc.hpc_ihc import (
    HpcIHCHead as HpcIHCHead,
    HpcIHCPost as HpcIHCPost,
    HpcIHCPre as HpcIHCPre,
)
from vllm.model_executor.layers.hpc.hpc_module import HpcModule as HpcModule
from vllm.model_executor.layers.hpc.rope_norm import (
    HpcRopeNorm as HpcRopeNorm,
    QkNormPolicy as QkNormPolicy,
)
__all__ = [
    'HpcIHCHead',
    'HpcIHCPost',
    'HpcIHCPre',
    'HpcModule',
    'HpcRopeNorm',
    'QkNormPolicy',
    'hpc_gated_mla_gemm',
    'hpc_gated_mla_supported',
]
