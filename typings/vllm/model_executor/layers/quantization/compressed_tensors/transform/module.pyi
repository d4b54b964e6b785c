# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Callable, Hashable
import torch  # type: ignore[import-not-found, import-untyped]
from compressed_tensors.transform import TransformArgs, TransformScheme  # type: ignore[attr-defined, import-not-found, import-untyped]
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.compressed_tensors.transform.utils import (
    TransformTuple,
)
from vllm.model_executor.parameter import SharedWeightParameter
class HadamardTransform(torch.nn.Module):
    transforms: dict[int, TransformTuple]
    weight: SharedWeightParameter
    scaled_data_ptrs: set[int] = ...
    def __init__(
        self,
        transforms: dict[int, TransformTuple],
        layer: torch.nn.Module,
        weight_loader: Callable[..., Any],
        input_size_per_partition: int,
        output_partition_sizes: list[int],
    ) -> None: ...
    def process_weights_after_loading(self) -> None: ...
    def forward(self, value: Tensor, part_id: int = 0) -> Tensor: ...
    def _get_data_key(self, scheme: TransformScheme, weight_size: int) -> Hashable: ...
    def _get_weight_size(
        self,
        layer: torch.nn.Module,
        scheme: TransformScheme,
        args: TransformArgs,
        input_size: int,
        output_size: int,
    ) -> int: ...
    def _validate_input_transforms(self) -> None: ...
