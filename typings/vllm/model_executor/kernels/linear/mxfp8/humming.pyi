# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
from vllm.model_executor.kernels.linear.mxfp8.Mxfp8LinearKernel import (
    Mxfp8LinearKernel,
    Mxfp8LinearLayerConfig,
)
class HummingMxfp8LinearKernel(Mxfp8LinearKernel):
    weight_quant_config: dict[str, object] = ...
    @classmethod
    def is_supported(cls, compute_capability: int | None = None) -> tuple[bool, str | None]: ...
    @classmethod
    def can_implement(cls, c: Mxfp8LinearLayerConfig) -> tuple[bool, str | None]: ...
    @classmethod
    def executed_activation_key(cls, activation_quant_key: QuantKey | None) -> QuantKey | None: ...
    @classmethod
    def supports_batch_invariance(cls) -> bool: ...
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    def apply_weights(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    layer_config: Any
    compute_config: str
    locks: Tensor
