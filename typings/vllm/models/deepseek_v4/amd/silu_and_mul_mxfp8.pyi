# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _silu_and_mul_mxfp8_kernel(
    x_ptr: Any,
    q_ptr: Any,
    s_ptr: Any,
    M: Any,
    D: tl.constexpr,
    LIMIT: tl.constexpr,
    HAS_LIMIT: tl.constexpr,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
    FP8_MAX: tl.constexpr,
    TINY: tl.constexpr,
) -> None: ...
def _config(num_tokens: int, d: int) -> tuple[int, int, int]: ...
def silu_and_mul_mxfp8(
    x: torch.Tensor,
    swiglu_limit: float | None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
