# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from vllm.scalar_type import ScalarType
from collections.abc import Callable
from fractions import Fraction
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.kernels.linear import MPLinearKernel
from vllm.model_executor.layers.quantization.compressed_tensors.schemes import (
    CompressedTensorsScheme,
)
logger: _VllmLogger
WNA16_SUPPORTED_TYPES_MAP: dict[int, ScalarType]
WNA16_ZP_SUPPORTED_TYPES_MAP: dict[int, ScalarType]
WNA16_SUPPORTED_BITS: list[int]
class CompressedTensorsWNA16(CompressedTensorsScheme):
    _kernel_backends_being_used: set[str] = ...
    def __init__(
        self,
        strategy: str,
        num_bits: int,
        group_size: int | None = None,
        symmetric: bool | None = True,
        layer_name: str | None = None,
    ) -> None: ...
    @property
    def supports_pre_processed_weights(self) -> bool: ...  # type: ignore[override]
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
    symmetric: bool | None
    group_size: int
    layer_name: str | None
    use_batch_invariant: bool
    kernel: MPLinearKernel | None
    quant_type: ScalarType
__all__ = ['CompressedTensorsWNA16']
