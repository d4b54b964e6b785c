# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Iterator
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe import RoutedExperts
from vllm.model_executor.layers.quantization.mxfp4 import Mxfp4MoEMethod
_PACKED_WEIGHTS: tuple[str, str]
class CompressedTensorsW4A8Mxfp4MoEMethod(Mxfp4MoEMethod):
    supports_pre_processed_weights: bool = ...
    def create_weights(self, layer: RoutedExperts, *args: Any, **kwargs: Any) -> None: ...  # type: ignore[override]
    def dequantize_weight(
        self,
        layer: torch.nn.Module,
    ) -> Iterator[tuple[slice, torch.Tensor, torch.Tensor]]: ...
    def process_weights_after_loading(self, layer: RoutedExperts) -> None: ...  # type: ignore[override]
