# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.kernels.linear.mixed_precision.MPLinearKernel import MPLinearKernel
from vllm.scalar_type import ScalarType
from collections.abc import Callable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.compressed_tensors.schemes import (
    CompressedTensorsScheme,
)
WNA8O8_SUPPORTED_TYPES_MAP: dict[int, ScalarType]
def fake_quant_static_int8(x: torch.Tensor, scale: torch.Tensor) -> torch.Tensor: ...
class CompressedTensorsWNA8O8Int(CompressedTensorsScheme):
    def __init__(
        self,
        num_bits: int,
        strategy: str,
        group_size: int | None = None,
        has_input_act: bool = False,
        has_output_act: bool = False,
        layer_name: str | None = None,
        quant_format: str = 'pack-quantized',
    ) -> None: ...
    @classmethod
    def get_min_capability(cls) -> int: ...
    def create_weights(
        self,
        layer: torch.nn.Module,
        output_size: int,
        input_size: int,
        output_partition_sizes: list[int],
        input_size_per_partition: int,
        params_dtype: torch.dtype,
        weight_loader: Callable[..., Any],
        **kwargs: Any,
    ) -> None: ...
    def _register_weight(
        self,
        layer: Any,
        input_size: Any,
        input_size_per_partition: Any,
        params_dtype: Any,
        weight_loader: Any,
    ) -> None: ...
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    def _pack_int_quantized_weight(self, layer: torch.nn.Module) -> None: ...
    @staticmethod
    def _take_act_scale(layer: Any, name: str) -> torch.Tensor | None: ...
    def apply_weights(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None,
    ) -> torch.Tensor: ...
    num_bits: int
    pack_factor: int
    strategy: str
    group_size: int
    has_input_act: bool
    has_output_act: bool
    layer_name: str | None
    quant_format: str
    is_int_quantized: bool
    quant_type: ScalarType
    _input_scale: Tensor | None
    _output_scale: Tensor | None
    kernel: MPLinearKernel
__all__ = ['CompressedTensorsWNA8O8Int', 'fake_quant_static_int8']
