# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.model_executor.layers.linear import LinearBase
from vllm.triton_utils import tl, triton
@triton.jit
def _relu_squared_static_fp8_quant_kernel(
    x_ptr: Any,
    scale_ptr: Any,
    output_ptr: Any,
    num_elements: Any,
    FP8_MIN: tl.constexpr,
    FP8_MAX: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def relu_squared_static_fp8_quant(x: torch.Tensor, linear: LinearBase) -> QuantizedActivation: ...
_FP8_MIN: float
_FP8_MAX: float
