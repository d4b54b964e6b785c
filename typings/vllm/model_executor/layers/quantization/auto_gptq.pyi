# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from vllm.model_executor.layers.fused_moe.modular_kernel import FusedMoEExperts
from vllm.scalar_type import ScalarType
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.kernels.linear import MPLinearKernel
from vllm.model_executor.layers.fused_moe import (
    FusedMoEConfig,
    FusedMoEMethodBase,
    FusedMoEQuantConfig,
    RoutedExperts,
    SharedExperts,
)
from vllm.model_executor.layers.fused_moe.oracle.int_wna16 import WNA16MoEBackend
from vllm.model_executor.layers.linear import LinearMethodBase
from vllm.model_executor.layers.quantization import QuantizationMethods
from vllm.model_executor.layers.quantization.base_config import (
    QuantizationConfig,
    QuantizeMethodBase,
)
logger: _VllmLogger
def get_moe_quant_method(
    config: AutoGPTQConfig,
    layer: RoutedExperts,
    prefix: str,
    moe_method_cls: type,
) -> Any: ...
class AutoGPTQConfig(QuantizationConfig):
    TYPE_MAP: dict[tuple[int, bool], ScalarType] = ...
    def __init__(
        self,
        weight_bits: int,
        group_size: int,
        desc_act: bool,
        is_sym: bool,
        lm_head_quantized: bool,
        dynamic: dict[str, dict[str, int | bool]],
        full_config: dict[str, Any],
        modules_in_block_to_quantize: list[str] | None = None,
    ) -> None: ...
    def __repr__(self) -> str: ...
    @classmethod
    def get_name(cls) -> QuantizationMethods: ...
    @classmethod
    def get_supported_act_dtypes(cls) -> list[torch.dtype]: ...
    @classmethod
    def get_min_capability(cls) -> int: ...
    @classmethod
    def get_config_filenames(cls) -> list[str]: ...
    @classmethod
    def from_config(cls, config: dict[str, Any]) -> AutoGPTQConfig: ...
    @classmethod
    def override_quantization_method(
        cls,
        hf_quant_cfg: Any,
        user_quant: Any,
        hf_config: Any = None,
    ) -> QuantizationMethods | None: ...
    def get_quant_method(
        self,
        layer: torch.nn.Module,
        prefix: str,
    ) -> QuantizeMethodBase | None: ...
    def apply_vllm_mapper(self, hf_to_vllm_mapper: Any) -> None: ...
    def maybe_update_config(
        self,
        model_name: str,
        hf_config: PreTrainedConfig | None = None,
        revision: str | None = None,
    ) -> None: ...
    dynamic: dict[str, dict[str, int | bool]]
    weight_bits: int
    is_sym: bool
    pack_factor: int
    group_size: int
    desc_act: bool
    lm_head_quantized: bool
    full_config: dict[str, Any]
    quant_type: ScalarType
    modules_in_block_to_quantize: list[str]
    autoround_version: Any
class AutoGPTQLinearMethod(LinearMethodBase):
    _kernel_backends_being_used: set[str] = ...
    def __init__(self, quant_config: AutoGPTQConfig) -> None: ...
    @property
    def supports_pre_processed_weights(self) -> bool: ...
    def create_weights(
        self,
        layer: torch.nn.Module,
        input_size_per_partition: int,
        output_partition_sizes: list[int],
        input_size: int,
        output_size: int,
        params_dtype: torch.dtype,
        **extra_weight_attrs: Any,
    ) -> None: ...
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    def apply(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    quant_config: AutoGPTQConfig
    quant_type: ScalarType
    use_batch_invariant: bool
    kernel: MPLinearKernel | None
class AutoGPTQMoEMethod(FusedMoEMethodBase):
    def __init__(self, quant_config: AutoGPTQConfig, moe: FusedMoEConfig) -> None: ...
    def create_weights(
        self,
        layer: RoutedExperts,
        num_experts: int,
        hidden_size: int,
        intermediate_size_per_partition: int,
        params_dtype: torch.dtype,
        **extra_weight_attrs: Any,
    ) -> None: ...
    def process_weights_after_loading(self, layer: RoutedExperts) -> None: ...
    def _setup_kernel(self, layer: RoutedExperts) -> None: ...
    def get_fused_moe_quant_config(self, layer: RoutedExperts) -> FusedMoEQuantConfig: ...
    def apply(
        self,
        layer: RoutedExperts,
        x: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        shared_experts: SharedExperts | None,
        shared_experts_input: torch.Tensor | None,
    ) -> torch.Tensor: ...
    def apply_monolithic(
        self,
        layer: RoutedExperts,
        x: torch.Tensor,
        router_logits: torch.Tensor,
        input_ids: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    quant_config: AutoGPTQConfig
    use_marlin: bool
    wna16_moe_backend: WNA16MoEBackend
    experts_cls: type[FusedMoEExperts]
