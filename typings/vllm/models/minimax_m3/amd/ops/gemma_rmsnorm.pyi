# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Literal, overload
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _gemma_rmsnorm_kernel(
    x_ptr: Any,
    w_ptr: Any,
    out_ptr: Any,
    n_cols: Any,
    stride_row: Any,
    stride_col: Any,
    eps: Any,
    BLOCK_N: tl.constexpr,
) -> None: ...
@triton.jit
def _gemma_fused_add_rmsnorm_kernel(
    x_ptr: Any,
    res_ptr: Any,
    w_ptr: Any,
    out_ptr: Any,
    res_out_ptr: Any,
    scale_ptr: Any,
    bf16_out_ptr: Any,
    n_cols: Any,
    stride_xrow: Any,
    stride_xcol: Any,
    stride_rrow: Any,
    stride_rcol: Any,
    eps: Any,
    BLOCK_N: tl.constexpr,
    QUANT_MXFP8: tl.constexpr,
    ALSO_BF16: tl.constexpr,
    FP8_MAX: tl.constexpr,
    TINY: tl.constexpr,
) -> None: ...
def _num_warps(block_n: int) -> int: ...
def gemma_rmsnorm(x: torch.Tensor, weight: torch.Tensor, eps: float) -> torch.Tensor: ...
def gemma_fused_add_rmsnorm(
    x: torch.Tensor,
    residual: torch.Tensor,
    weight: torch.Tensor,
    eps: float,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def gemma_fused_add_rmsnorm_mxfp8(
    x: torch.Tensor,
    residual: torch.Tensor,
    weight: torch.Tensor,
    eps: float,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
def gemma_fused_add_rmsnorm_mxfp8_and_bf16(
    x: torch.Tensor,
    residual: torch.Tensor,
    weight: torch.Tensor,
    eps: float,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
@overload
def _gemma_fused_add_rmsnorm(
    x: torch.Tensor,
    residual: torch.Tensor,
    weight: torch.Tensor,
    eps: float,
    quant_mxfp8: bool,
    also_bf16: Literal[False] = False,
) -> tuple[torch.Tensor, torch.Tensor | None, torch.Tensor]: ...
@overload
def _gemma_fused_add_rmsnorm(
    x: torch.Tensor,
    residual: torch.Tensor,
    weight: torch.Tensor,
    eps: float,
    quant_mxfp8: bool,
    also_bf16: Literal[True],
) -> tuple[torch.Tensor, torch.Tensor | None, torch.Tensor, torch.Tensor | None]: ...
