# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.fused_moe import (
    activation as activation,
    config as config,
    experts as experts,
    fused_moe as fused_moe,
    fused_moe_method_base as fused_moe_method_base,
    layer as layer,
    modular_kernel as modular_kernel,
    routed_experts as routed_experts,
    router as router,
    runner as runner,
    unquantized_fused_moe_method as unquantized_fused_moe_method,
)
from contextlib import contextmanager
from typing import Any
from vllm.model_executor.layers.fused_moe.activation import (
    ApplyMoEActivationConfig as ApplyMoEActivationConfig,
    MoEActivation as MoEActivation,
    activation_without_mul as activation_without_mul,
    apply_moe_activation as apply_moe_activation,
)
from vllm.model_executor.layers.fused_moe.config import (
    FusedMoEConfig as FusedMoEConfig,
    FusedMoEParallelConfig as FusedMoEParallelConfig,
    FusedMoEQuantConfig as FusedMoEQuantConfig,
    RoutedScaleMode as RoutedScaleMode,
    RoutingMethodType as RoutingMethodType,
)
from vllm.model_executor.layers.fused_moe.fused_moe_method_base import (
    FusedMoEMethodBase as FusedMoEMethodBase,
)
from vllm.model_executor.layers.fused_moe.layer import (
    FusedMoEFactory as FusedMoEFactory,
    fused_moe_make_expert_params_mapping as fused_moe_make_expert_params_mapping,
)
from vllm.model_executor.layers.fused_moe.modular_kernel import (
    FusedMoEActivationFormat as FusedMoEActivationFormat,
    FusedMoEExpertsModular as FusedMoEExpertsModular,
    FusedMoEPrepareAndFinalizeModular as FusedMoEPrepareAndFinalizeModular,
)
from vllm.model_executor.layers.fused_moe.routed_experts import (
    FusedMoeWeightScaleSupported as FusedMoeWeightScaleSupported,
    RoutedExperts as RoutedExperts,
)
from vllm.model_executor.layers.fused_moe.router.fused_moe_router import (
    FusedMoERouter as FusedMoERouter,
)
from vllm.model_executor.layers.fused_moe.router.gate_linear import GateLinear as GateLinear
from vllm.model_executor.layers.fused_moe.runner.moe_runner import MoERunner as MoERunner
from vllm.model_executor.layers.fused_moe.runner.shared_experts import (
    SharedExperts as SharedExperts,
)
from vllm.model_executor.layers.fused_moe.unquantized_fused_moe_method import (
    UnquantizedFusedMoEMethod as UnquantizedFusedMoEMethod,
)
from vllm.triton_utils import HAS_TRITON as HAS_TRITON
_config: dict[str, Any] | None
@contextmanager
def override_config(config: Any) -> Any: ...
def get_config() -> dict[str, Any] | None: ...
from vllm.model_executor.layers.fused_moe.experts.batched_deep_gemm_moe import (
    BatchedDeepGemmExperts as BatchedDeepGemmExperts,
)
from vllm.model_executor.layers.fused_moe.experts.cutlass_moe import (
    CutlassBatchedExpertsFp8 as CutlassBatchedExpertsFp8,
    CutlassExpertsFp8 as CutlassExpertsFp8,
    CutlassExpertsW4A8Fp8 as CutlassExpertsW4A8Fp8,
)
from vllm.model_executor.layers.fused_moe.experts.deep_gemm_moe import (
    DeepGemmExperts as DeepGemmExperts,
)
from vllm.model_executor.layers.fused_moe.experts.fused_batched_moe import (
    BatchedTritonExperts as BatchedTritonExperts,
)
from vllm.model_executor.layers.fused_moe.experts.rocm_aiter_moe import (
    AiterFp8BlockExperts as AiterFp8BlockExperts,
    AiterFp8ChannelExperts as AiterFp8ChannelExperts,
    AiterFp8TensorExperts as AiterFp8TensorExperts,
    AiterMxfp4Experts as AiterMxfp4Experts,
    AiterUnquantizedExperts as AiterUnquantizedExperts,
)
from vllm.model_executor.layers.fused_moe.experts.triton_deep_gemm_moe import (
    TritonOrDeepGemmExperts as TritonOrDeepGemmExperts,
)
from vllm.model_executor.layers.fused_moe.experts.triton_moe import (
    TritonExperts as TritonExperts,
    TritonWNA16Experts as TritonWNA16Experts,
)
from vllm.model_executor.layers.fused_moe.experts.xpu_moe import (
    XPUExperts as XPUExperts,
    XPUExpertsFp8 as XPUExpertsFp8,
    XPUExpertsMxFp4 as XPUExpertsMxFp4,
)
from vllm.model_executor.layers.fused_moe.fused_moe import (
    fused_experts as fused_experts,
    get_config_file_name as get_config_file_name,
)
from vllm.model_executor.layers.fused_moe.router.fused_topk_router import fused_topk as fused_topk
from vllm.model_executor.layers.fused_moe.router.grouped_topk_router import (
    GroupedTopk as GroupedTopk,
)
def _raise_exception(method: str) -> Any: ...
__all__ = [
    'ApplyMoEActivationConfig',
    'FusedMoEFactory',
    'FusedMoERouter',
    'FusedMoEConfig',
    'FusedMoEQuantConfig',
    'FusedMoEParallelConfig',
    'FusedMoEMethodBase',
    'MoEActivation',
    'UnquantizedFusedMoEMethod',
    'FusedMoeWeightScaleSupported',
    'FusedMoEExpertsModular',
    'FusedMoEActivationFormat',
    'FusedMoEPrepareAndFinalizeModular',
    'GateLinear',
    'MoERunner',
    'RoutedScaleMode',
    'RoutingMethodType',
    'RoutedExperts',
    'SharedExperts',
    'activation_without_mul',
    'apply_moe_activation',
    'fused_moe_make_expert_params_mapping',
    'override_config',
    'get_config',
    'AiterUnquantizedExperts',
    'AiterFp8BlockExperts',
    'AiterFp8TensorExperts',
    'AiterFp8ChannelExperts',
    'AiterMxfp4Experts',
    'fused_topk',
    'fused_experts',
    'get_config_file_name',
    'GroupedTopk',
    'CutlassExpertsFp8',
    'CutlassBatchedExpertsFp8',
    'CutlassExpertsW4A8Fp8',
    'TritonExperts',
    'TritonWNA16Experts',
    'BatchedTritonExperts',
    'DeepGemmExperts',
    'BatchedDeepGemmExperts',
    'TritonOrDeepGemmExperts',
    'XPUExperts',
    'XPUExpertsFp8',
    'XPUExpertsBlockFp8',
    'XPUExpertsMxFp8',
    'XPUExpertsMxFp4',
]
