# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.compressed_tensors.compressed_tensors import (
    CompressedTensorsScheme,
)
from vllm.model_executor.layers.quantization.compressed_tensors.transform.linear import (
    CompressedTensorsLinearTransformMethod,
    TransformTuple,
)
HADAMARD_BLOCK_SIZES: tuple[int, int, int, int]
def is_humming_hadamard_fp4_scheme(
    quant_scheme: CompressedTensorsScheme | None,
    input_tfms: dict[int, TransformTuple],
    output_tfms: dict[int, TransformTuple],
) -> bool: ...
class HummingNvFP4HadamardLinearMethod(CompressedTensorsLinearTransformMethod):
    def create_weights(
        self,
        layer: Any,
        input_size_per_partition: Any,
        output_partition_sizes: Any,
        input_size: Any,
        output_size: Any,
        params_dtype: Any,
        **extra_weight_attrs: Any,
    ) -> Any: ...
    def apply(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
__all__ = ['is_humming_hadamard_fp4_scheme', 'HummingNvFP4HadamardLinearMethod']
