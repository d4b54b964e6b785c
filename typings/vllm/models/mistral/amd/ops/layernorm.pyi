# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _layer_norm_kernel(
    x_ptr: Any,
    x_stride: Any,
    w_ptr: Any,
    b_ptr: Any,
    eps: Any,
    out_ptr: Any,
    out_stride: Any,
    hidden_size: tl.constexpr,
    block: tl.constexpr,
) -> None: ...
def layer_norm(
    x: torch.Tensor,
    weight: torch.Tensor,
    bias: torch.Tensor,
    eps: float,
) -> torch.Tensor: ...
