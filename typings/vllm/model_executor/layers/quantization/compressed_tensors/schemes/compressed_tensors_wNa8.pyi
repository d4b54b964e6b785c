# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from vllm.model_executor.kernels.linear.mixed_precision.MPLinearKernel import MPLinearKernel
from vllm.scalar_type import ScalarType
from collections.abc import Callable
from fractions import Fraction
import torch  # type: ignore[import-not-found, import-untyped]
from compressed_tensors.quantization import QuantizationArgs  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.compressed_tensors.schemes import (
    CompressedTensorsScheme,
)
logger: _VllmLogger
class CompressedTensorsWNA8Int(CompressedTensorsScheme):
    _kernel_backends_being_used: set[str] = ...
    def __init__(
        self,
        num_bits: int,
        strategy: str,
        group_size: int | None = None,
        symmetric: bool = True,
        input_quant: QuantizationArgs | None = None,
        layer_name: str | None = None,
        quant_format: str = 'pack-quantized',
    ) -> None: ...
    @classmethod
    def get_min_capability(cls) -> int: ...
    def _build_input_quant_config(self) -> dict[Any, Any] | None: ...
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
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    def apply_weights(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None,
    ) -> torch.Tensor: ...
    num_bits: int
    pack_factor: Fraction
    strategy: str
    group_size: int
    symmetric: bool
    input_quant: QuantizationArgs | None
    layer_name: str | None
    quant_format: str
    quant_type: ScalarType
    kernel: MPLinearKernel
__all__ = ['CompressedTensorsWNA8Int']
