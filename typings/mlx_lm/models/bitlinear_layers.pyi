# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from typing import Any
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
def bitnet_quantize(model, quantization_config: dict): ...
def make_bitlinear_kernel(): ...
_bitlinear_kernel: Any
class BitLinear(nn.Module):
    def __init__(self, in_features, out_features, bias=True, invert_weight_scales=False): ...
    def execute_matmul_kernel(self, x, packed_weights): ...
    def __call__(self, x): ...
    in_features: Any
    out_features: Any
    weight: array
    invert_weight_scales: Any
    weight_scale: array
    bias: array | Any
