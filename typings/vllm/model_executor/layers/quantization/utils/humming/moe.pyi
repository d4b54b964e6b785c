# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import vllm.model_executor.layers.fused_moe.modular_kernel as mk
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig, FusedMoEQuantConfig
from vllm.model_executor.layers.quantization.utils.quant_utils import GroupShape, QuantKey
from vllm.model_executor.layers.fused_moe.routed_experts import RoutedExperts
from vllm.utils.humming import LayerConfig
logger: _VllmLogger
@dataclass(kw_only=True)
class HummingMoEQuantConfig(FusedMoEQuantConfig):
    w1_humming_config: LayerConfig
    w2_humming_config: LayerConfig
    w1_hadamard_block_size: int = 1
    w2_hadamard_block_size: int = 1
    w1_input_scale: torch.Tensor | None = None
    w2_input_scale: torch.Tensor | None = None
    w1_input_scale_2: torch.Tensor | None = None
    w2_input_scale_2: torch.Tensor | None = None
def make_humming_moe_quant_config(
    quant_dtype: torch.dtype | str | None,
    weight_dtype: torch.dtype | str | None,
    weight_group_shape: GroupShape | None = None,
    activation_group_shape: GroupShape | None = None,
    w1_scale: torch.Tensor | None = None,
    w2_scale: torch.Tensor | None = None,
    w1_zp: torch.Tensor | None = None,
    w2_zp: torch.Tensor | None = None,
    w1_bias: torch.Tensor | None = None,
    w2_bias: torch.Tensor | None = None,
    w1_gscale: torch.Tensor | None = None,
    w2_gscale: torch.Tensor | None = None,
    gemm1_alpha: float | None = None,
    gemm1_beta: float | None = None,
    gemm1_clamp_limit: float | None = None,
    humming_configs: dict[str, LayerConfig] | None = None,
) -> HummingMoEQuantConfig: ...
def get_humming_moe_quant_config(
    layer: RoutedExperts,
    humming_configs: dict[str, LayerConfig] | None = None,
    gemm1_alpha: float | None = None,
    gemm1_beta: float | None = None,
    gemm1_clamp_limit: float | None = None,
) -> HummingMoEQuantConfig: ...
def select_humming_moe_experts(
    config: FusedMoEConfig,
    weight_key: QuantKey | None,
    activation_key: QuantKey | None,
) -> type[mk.FusedMoEExperts] | None: ...
def make_humming_moe_kernel(
    moe_quant_config: FusedMoEQuantConfig,
    moe_config: FusedMoEConfig,
    experts_cls: type[mk.FusedMoEExperts],
    routing_tables: tuple[torch.Tensor, torch.Tensor, torch.Tensor] | None = None,
) -> mk.FusedMoEKernel: ...
def _extract_sublayer_tensors(
    layer: RoutedExperts,
    sublayer_name: str,
) -> dict[str, torch.Tensor]: ...
def _replace_layer_parameters(
    layer: RoutedExperts,
    sublayer_name: str,
    tensors: dict[str, torch.Tensor],
    preserve_bias: bool = False,
) -> None: ...
def _convert_sublayer_to_humming(
    layer: RoutedExperts,
    sublayer_name: str,
    shape_n: int,
    shape_k: int,
    weight_schema: Any,
    input_schema: Any,
    num_experts: int,
    param_dtype: torch.dtype,
) -> tuple[Any, Any]: ...
def _prepare_and_transform_sublayer(
    layer: RoutedExperts,
    sublayer_name: str,
    shape_n: int,
    shape_k: int,
    weight_schema: Any,
    input_schema: Any,
    has_bias: bool,
    num_experts: int,
    param_dtype: torch.dtype,
) -> LayerConfig: ...
def _process_single_sublayer(
    layer: RoutedExperts,
    sublayer_name: str,
    shape_n: int,
    shape_k: int,
    weight_schema: Any,
    input_schema: Any,
    has_bias: bool,
    num_experts: int,
    param_dtype: torch.dtype,
    force_weight_schema: Any | None = None,
    allow_input_schema_fallback: bool = True,
) -> tuple[Any, Any, LayerConfig]: ...
def stage_moe_weights_for_humming(
    layer: RoutedExperts,
    w13: torch.Tensor,
    w2: torch.Tensor,
    w13_scale: torch.Tensor,
    w2_scale: torch.Tensor,
    w13_input_scale: torch.Tensor | None = None,
    w2_input_scale: torch.Tensor | None = None,
) -> str: ...
def convert_to_humming_moe_kernel_format(
    layer: RoutedExperts,
    quant_config: dict[Any, Any] | None = None,
    sublayer_configs: dict[str, Any] | None = None,
    weight_schema: Any | None = None,
    input_schema: Any | None = None,
    force_weight_schema: Any | None = None,
    allow_input_schema_fallback: bool = True,
) -> dict[str, LayerConfig]: ...
