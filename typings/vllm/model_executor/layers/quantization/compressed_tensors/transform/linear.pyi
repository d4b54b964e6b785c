# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Generator
import torch  # type: ignore[import-not-found, import-untyped]
from compressed_tensors.transform import TransformArgs, TransformConfig, TransformScheme  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.layers.linear import LinearMethodBase
from vllm.model_executor.layers.quantization.compressed_tensors.compressed_tensors import (
    CompressedTensorsScheme,
)
from vllm.model_executor.layers.quantization.compressed_tensors.transform.module import (
    HadamardTransform,
)
from vllm.model_executor.layers.quantization.compressed_tensors.transform.utils import (
    TransformTuple as TransformTuple,
)
class CompressedTensorsLinearTransformMethod(LinearMethodBase):
    @classmethod
    def from_schemes(
        cls,
        quant_method: LinearMethodBase,
        quant_scheme: CompressedTensorsScheme | None,
        input_tfms: dict[int, TransformTuple],
        output_tfms: dict[int, TransformTuple],
    ) -> CompressedTensorsLinearTransformMethod: ...
    def __init__(
        self,
        quant_method: LinearMethodBase,
        input_tfms: dict[int, TransformTuple],
        output_tfms: dict[int, TransformTuple],
    ) -> None: ...
    def create_weights(
        self,
        layer: torch.nn.Module,
        input_size_per_partition: int,
        output_partition_sizes: list[int],
        input_size: int,
        output_size: int,
        params_dtype: torch.dtype,
        **extra_weight_attrs: Any,
    ) -> Any: ...
    def process_weights_after_loading(self, layer: Any) -> None: ...
    def apply(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _validate_tfm_schemes(
        self,
        num_partitions: int,
    ) -> tuple[dict[int, TransformTuple], dict[int, TransformTuple]]: ...
    quant_method: LinearMethodBase
    input_tfms: dict[int, TransformTuple]
    output_tfms: dict[int, TransformTuple]
    input_transform: HadamardTransform | None
    output_transform: HadamardTransform | None
    partition_ranges: list[tuple[int, int]]
def get_linear_transform_schemes(
    layer: torch.nn.Module,
    layer_name: str,
    transform_config: TransformConfig | None,
    packed_modules_mapping: dict[str, list[str]],
) -> tuple[dict[int, TransformTuple], dict[int, TransformTuple]]: ...
def get_schemes_args(
    transform_config: TransformConfig | None,
) -> Generator[tuple[str, TransformScheme, TransformArgs]]: ...
def get_layer_partition_names(
    layer_name: str,
    packed_modules_mapping: dict[str, list[str]],
) -> list[str]: ...
