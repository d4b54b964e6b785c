# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from typing import Any
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
def bitnet_quantize(model: Any, quantization_config: dict[Any, Any]) -> Any: ...
def make_bitlinear_kernel() -> Any: ...
_bitlinear_kernel: Any
class BitLinear(nn.Module):
    def __init__(
        self,
        in_features: Any,
        out_features: Any,
        bias: Any = True,
        invert_weight_scales: Any = False,
    ) -> None: ...
    def execute_matmul_kernel(self, x: Any, packed_weights: Any) -> Any: ...
    def __call__(self, x: Any) -> Any: ...
    in_features: Any
    out_features: Any
    weight: array
    invert_weight_scales: Any
    weight_scale: array
    bias: array | Any
