# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _conv_residual_norm_kernel(
    X: Any,
    DELTA: Any,
    BASE: Any,
    RESIDUAL: Any,
    WEIGHT: Any,
    OUTPUT: Any,
    X_STRIDE: tl.constexpr,
    DELTA_ROW_STRIDE: tl.constexpr,
    DELTA_TAP_STRIDE: tl.constexpr,
    RESIDUAL_STRIDE: tl.constexpr,
    WIDTH: tl.constexpr,
    GROUP: tl.constexpr,
    TAPS: tl.constexpr,
    QUERY: tl.constexpr,
    EPS: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def conv_residual_norm(
    hidden: torch.Tensor,
    coefficients: torch.Tensor,
    base: torch.Tensor,
    residual: torch.Tensor,
    weight: torch.Tensor,
    eps: float,
    query_len: int,
    group_size: int,
    *,
    num_warps: int | None = None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
