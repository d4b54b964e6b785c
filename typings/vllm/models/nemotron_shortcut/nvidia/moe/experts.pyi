# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Callable
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.expert_map_manager import ExpertMapManager
from vllm.logger import _VllmLogger
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
import vllm.model_executor.layers.fused_moe.modular_kernel as mk
from vllm.model_executor.layers.fused_moe.activation import MoEActivation
from vllm.model_executor.layers.fused_moe.config import (
    FusedMoEConfig,
    FusedMoEParallelConfig,
    FusedMoEQuantConfig,
)
from vllm.model_executor.layers.fused_moe.fused_moe_method_base import FusedMoEMethodBase
from vllm.model_executor.layers.fused_moe.routed_experts import RoutedExperts
from vllm.model_executor.layers.fused_moe.unquantized_fused_moe_method import (
    UnquantizedFusedMoEMethod,
)
from vllm.model_executor.layers.quantization.base_config import QuantizationConfig
from vllm.model_executor.layers.quantization.modelopt import (
    ModelOptMixedPrecisionConfig,
    ModelOptNvFp4Config,
    ModelOptNvFp4FusedMoE,
)
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
logger: _VllmLogger
from vllm.model_executor.layers.fused_moe.runner.shared_experts import SharedExperts
@dataclass
class DispatchedTokens:
    hidden_states: torch.Tensor
    scale: torch.Tensor | None
    tokens_meta: mk.ExpertTokensMetadata | None
    topk_weights: torch.Tensor
    topk_ids: torch.Tensor
    output_dtype: torch.dtype
    output_shape: tuple[int, ...]
def dispatch_tokens(
    kernel: mk.FusedMoEKernel,
    layer: RoutedExperts,
    x: torch.Tensor,
    topk_weights: torch.Tensor,
    topk_ids: torch.Tensor,
) -> DispatchedTokens: ...
def run_experts(
    kernel: mk.FusedMoEKernel,
    layer: RoutedExperts,
    tokens: DispatchedTokens,
    activation: MoEActivation,
) -> torch.Tensor: ...
def combine_tokens(
    kernel: mk.FusedMoEKernel,
    tokens: DispatchedTokens,
    fused_out: torch.Tensor,
    output: torch.Tensor,
) -> None: ...
def apply_moe_kernel(
    kernel: mk.FusedMoEKernel,
    layer: RoutedExperts,
    x: torch.Tensor,
    topk_weights: torch.Tensor,
    topk_ids: torch.Tensor,
    activation: MoEActivation,
    shared_experts: SharedExperts | None = None,
    shared_experts_input: torch.Tensor | None = None,
) -> torch.Tensor: ...
class NemotronShortcutTritonExperts(mk.FusedMoEExpertsModular):
    def __init__(self, moe_config: FusedMoEConfig, quant_config: FusedMoEQuantConfig) -> None: ...
    @property
    def expects_unquantized_inputs(self) -> bool: ...
    @staticmethod
    def activation_format() -> mk.FusedMoEActivationFormat: ...
    @staticmethod
    def _supports_current_device() -> bool: ...
    @staticmethod
    def _supports_no_act_and_mul() -> bool: ...
    @staticmethod
    def _supports_quant_scheme(
        weight_key: QuantKey | None,
        activation_key: QuantKey | None,
    ) -> bool: ...
    @staticmethod
    def _supports_activation(activation: MoEActivation) -> bool: ...
    @staticmethod
    def _supports_parallel_config(moe_parallel_config: FusedMoEParallelConfig) -> bool: ...
    def finalize_weight_and_reduce_impl(self) -> mk.TopKWeightAndReduce: ...
    def workspace_dtype(self, act_dtype: torch.dtype) -> torch.dtype: ...
    def workspace_shapes(
        self,
        M: int,
        N: int,
        K: int,
        topk: int,
        global_num_experts: int,
        local_num_experts: int,
        expert_tokens_meta: mk.ExpertTokensMetadata | None,
        activation: MoEActivation,
    ) -> tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...]]: ...
    def apply(
        self,
        output: torch.Tensor,
        hidden_states: torch.Tensor,
        w1: torch.Tensor,
        w2: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        activation: MoEActivation,
        global_num_experts: int,
        expert_map: torch.Tensor | None,
        a1q_scale: torch.Tensor | None,
        a2_scale: torch.Tensor | None,
        workspace13: torch.Tensor,
        workspace2: torch.Tensor,
        expert_tokens_meta: mk.ExpertTokensMetadata | None,
        apply_router_weight_on_input: bool,
    ) -> None: ...
    clamp: float | None
    use_ep: bool
    expert_begin: int
class NemotronShortcutMxfp8TritonExperts(NemotronShortcutTritonExperts):
    @staticmethod
    def _supports_current_device() -> bool: ...
    @staticmethod
    def _supports_quant_scheme(
        weight_key: QuantKey | None,
        activation_key: QuantKey | None,
    ) -> bool: ...
def _make_kernel(moe: FusedMoEConfig, experts: mk.FusedMoEExperts) -> mk.FusedMoEKernel: ...
class NemotronShortcutMoEMethod(FusedMoEMethodBase):
    def __init__(self, moe: FusedMoEConfig) -> None: ...
    create_weights = UnquantizedFusedMoEMethod.create_weights
    def get_fused_moe_quant_config(self, layer: RoutedExperts) -> FusedMoEQuantConfig | None: ...
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    def apply(  # type: ignore[override]
        self,
        layer: RoutedExperts,
        x: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        shared_experts: SharedExperts | None,
        shared_experts_input: torch.Tensor | None,
    ) -> torch.Tensor: ...
def select_mxfp8_experts(moe: FusedMoEConfig) -> type[mk.FusedMoEExperts]: ...
class NemotronShortcutModelOptMxfp8MoEMethod(FusedMoEMethodBase):
    def __init__(self, moe: FusedMoEConfig) -> None: ...
    def create_weights(self, layer: RoutedExperts, *args: Any, **kwargs: Any) -> None: ...  # type: ignore[override]
    def get_fused_moe_quant_config(self, layer: RoutedExperts) -> FusedMoEQuantConfig | None: ...
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    apply = NemotronShortcutMoEMethod.apply
class NemotronShortcutModelOptNvFp4MoEMethod(ModelOptNvFp4FusedMoE):
    def __init__(self, quant_config: ModelOptNvFp4Config, moe: FusedMoEConfig) -> None: ...
    def process_weights_after_loading(self, layer: RoutedExperts) -> None: ...  # type: ignore[override]
def _resolve_mixed_precision(
    quant_config: ModelOptMixedPrecisionConfig,
    prefix: str,
) -> QuantizationConfig | None: ...
class NemotronShortcutRoutedExperts(RoutedExperts):
    def __init__(
        self,
        layer_name: str,
        params_dtype: torch.dtype,
        moe_config: FusedMoEConfig,
        quant_config: QuantizationConfig | None,
        *,
        activation_clamp_value: float | None,
        expert_map_manager: ExpertMapManager = ...,
        ckpt_gate_proj_name: str = ...,
        ckpt_down_proj_name: str = ...,
        ckpt_up_proj_name: str | None = ...,
        is_fused_checkpoint_transposed: bool = ...,
        renormalize: bool = ...,
        use_grouped_topk: bool = ...,
        num_expert_group: int | None = ...,
        topk_group: int | None = ...,
        custom_routing_function: Callable[..., Any] | None = ...,
        scoring_func: str = ...,
        routed_scaling_factor: float = ...,
        swiglu_limit: float | None = ...,
        swiglu_alpha: float | None = ...,
        swiglu_beta: float | None = ...,
        e_score_correction_bias: Tensor | None = ...,
        apply_router_weight_on_input: bool = ...,
        hash_indices_table: Tensor | None = ...,
    ) -> None: ...
    def _get_quant_method(
        self,
        prefix: str,
        quant_config: QuantizationConfig | None,
        moe_config: FusedMoEConfig,
    ) -> FusedMoEMethodBase: ...
