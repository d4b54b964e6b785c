# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
import vllm.model_executor.layers.fused_moe.modular_kernel as mk
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig, FusedMoEQuantConfig
from vllm.model_executor.layers.fused_moe.experts.triton_moe import TritonExperts
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
logger: _VllmLogger
class Mxfp8TritonExpertsBase(TritonExperts):
    def __init__(self, moe_config: FusedMoEConfig, quant_config: FusedMoEQuantConfig) -> None: ...
    @staticmethod
    def _supports_quant_scheme(
        weight_key: QuantKey | None,
        activation_key: QuantKey | None,
    ) -> bool: ...
    @staticmethod
    def _supports_activation(activation: Any) -> bool: ...
    w1_scale_val: Tensor | None
    w2_scale_val: Tensor | None
class Mxfp8EmulationTritonExperts(Mxfp8TritonExpertsBase):
    def __init__(self, moe_config: FusedMoEConfig, quant_config: FusedMoEQuantConfig) -> None: ...
    @property
    def quant_dtype(self) -> torch.dtype | str | None: ...
    @property
    def block_shape(self) -> list[int] | None: ...
    @property
    def expects_unquantized_inputs(self) -> bool: ...
    @staticmethod
    def _supports_current_device() -> bool: ...
    def activation(
        self,
        activation: Any,
        output: torch.Tensor,
        input: torch.Tensor,
        **kwargs: Any,
    ) -> None: ...
    def apply(
        self,
        output: torch.Tensor,
        hidden_states: torch.Tensor,
        w1: torch.Tensor,
        w2: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        activation: Any,
        global_num_experts: int,
        expert_map: torch.Tensor | None,
        a1q_scale: torch.Tensor | None,
        a2_scale: torch.Tensor | None,
        workspace13: torch.Tensor,
        workspace2: torch.Tensor,
        expert_tokens_meta: mk.ExpertTokensMetadata | None,
        apply_router_weight_on_input: bool,
    ) -> None: ...
