# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.kernels.linear.mxfp8.Mxfp8LinearKernel import Mxfp8LinearKernel
import torch  # type: ignore[import-not-found, import-untyped]
from torch.nn import Module  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
import vllm.model_executor.layers.fused_moe.modular_kernel as mk
from vllm.model_executor.layers.fused_moe import FusedMoEQuantConfig, RoutedExperts
from vllm.model_executor.layers.fused_moe.oracle.fp8 import Fp8MoeBackend
from vllm.model_executor.layers.quantization.online.fp8 import OnlineLinearBase
from vllm.model_executor.layers.quantization.online.moe_base import OnlineMoEMethodBase
class Mxfp8OnlineLinearMethod(OnlineLinearBase):
    activation_quant_key: QuantKey | None = None
    @property
    def supports_pre_processed_weights(self) -> bool: ...  # type: ignore[override]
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
    def process_weights_after_loading(self, layer: Module) -> None: ...
    def apply(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    kernel: Mxfp8LinearKernel
class Mxfp8OnlineMoEMethod(OnlineMoEMethodBase):
    fp8_backend: Fp8MoeBackend
    experts_cls: type[mk.FusedMoEExperts] | None
    accepts_activation_override: bool = ...
    @classmethod
    def resolve_activation_quant_key(
        cls,
        activation_quant_key: QuantKey | None,
        explicit: bool,
    ) -> QuantKey | None: ...
    def __init__(
        self,
        *,
        moe: FusedMoEConfig,
        activation_quant_key: QuantKey | None = None,
    ) -> None: ...
    def create_weights(
        self,
        layer: Module,
        num_experts: int,
        hidden_size: int,
        intermediate_size_per_partition: int,
        params_dtype: torch.dtype,
        **extra_weight_attrs: Any,
    ) -> None: ...
    def _quantize_mxfp8_moe_weight(
        self,
        weight: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _setup_kernel(
        self,
        layer: RoutedExperts,
        w13: torch.Tensor,
        w2: torch.Tensor,
        w13_scale: torch.Tensor,
        w2_scale: torch.Tensor,
        w13_input_scale: torch.Tensor | None,
        w2_input_scale: torch.Tensor | None,
    ) -> None: ...
    def get_fused_moe_quant_config(self, layer: torch.nn.Module) -> FusedMoEQuantConfig: ...
    def process_weights_after_loading(self, layer: Module) -> None: ...
    activation_quant_key: QuantKey | None
    weight_block_size: list[int]
    weight_scale_name: str
