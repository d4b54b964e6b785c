# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _fused_sigmoid_gate_mul_kernel(
    x_ptr: Any,
    gate_ptr: Any,
    out_ptr: Any,
    scale_ptr: Any,
    hidden: Any,
    x_stride_t: Any,
    gate_stride_t: Any,
    out_stride_t: Any,
    BLOCK: tl.constexpr,
    QUANT_FP8: tl.constexpr,
) -> None: ...
def fused_sigmoid_gate_mul(
    x: torch.Tensor,
    gate: torch.Tensor,
    scale: torch.Tensor | None = None,
) -> torch.Tensor: ...
