# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig
from vllm.model_executor.layers.fused_moe.fused_moe_method_base import FusedMoEMethodBase
from vllm.model_executor.layers.fused_moe.modular_kernel import (
    FusedMoEExpertsModular,
    FusedMoEPrepareAndFinalizeModular,
)
from vllm.model_executor.layers.fused_moe.runner.moe_runner import MoERunner
def _make_eep_experts(
    quant_method: FusedMoEMethodBase,
    source_experts: FusedMoEExpertsModular,
    prepare_finalize: FusedMoEPrepareAndFinalizeModular,
    moe_config: FusedMoEConfig,
) -> FusedMoEExpertsModular: ...
def make_eep_staged_quant_method(
    module: MoERunner,
    moe_config: FusedMoEConfig,
    *,
    all2all_manager: Any,
) -> FusedMoEMethodBase | None: ...
