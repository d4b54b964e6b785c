# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
@dataclass(slots=True)
class QuantizedActivation:
    data: torch.Tensor
    scale: torch.Tensor
    orig_dtype: torch.dtype
    orig_shape: torch.Size
    quant_key: QuantKey
    def flatten(self) -> QuantizedActivation: ...
    def weak_ref(self) -> QuantizedActivation: ...
def expose_input_quant_key(layer: torch.nn.Module, kernel: Any) -> None: ...
def get_input_quant_key(layer: torch.nn.Module) -> QuantKey | None: ...
def as_quantized_activation(
    x: torch.Tensor | QuantizedActivation,
    expected_key: QuantKey | None,
) -> QuantizedActivation | None: ...
