# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.kimi_k3.nvidia.ops.cute_dsl.latent_moe_tail import (
    allreduce_rmsnorm_reduce_scatter_early_exit as allreduce_rmsnorm_reduce_scatter_early_exit,
    fused_add_multicast_gemm as fused_add_multicast_gemm,
    lamport_copy as lamport_copy,
)
from vllm.models.kimi_k3.nvidia.ops.cute_dsl.latent_moe_tail.allreduce_rmsnorm_reduce_scatter_early_exit import (
    CollectiveKernel as CollectiveKernel,
)
from vllm.models.kimi_k3.nvidia.ops.cute_dsl.latent_moe_tail.fused_add_multicast_gemm import (
    AdaptiveUpProjectionKernel as AdaptiveUpProjectionKernel,
)
from vllm.models.kimi_k3.nvidia.ops.cute_dsl.latent_moe_tail.lamport_copy import (
    LamportCopyKernel as LamportCopyKernel,
)
__all__ = ['AdaptiveUpProjectionKernel', 'CollectiveKernel', 'LamportCopyKernel']
