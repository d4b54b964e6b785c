# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
AWQ_TRITON_SUPPORTED_GROUP_SIZES: list[int]
@triton.jit
def awq_dequantize_kernel(
    qweight_ptr: Any,
    scales_ptr: Any,
    zeros_ptr: Any,
    group_size: Any,
    result_ptr: Any,
    num_cols: Any,
    num_rows: Any,
    BLOCK_SIZE_X: tl.constexpr,
    BLOCK_SIZE_Y: tl.constexpr,
) -> None: ...
@triton.jit
def awq_gemm_kernel(
    a_ptr: Any,
    b_ptr: Any,
    c_ptr: Any,
    zeros_ptr: Any,
    scales_ptr: Any,
    M: Any,
    N: Any,
    K: Any,
    group_size: Any,
    BLOCK_SIZE_M: tl.constexpr,
    BLOCK_SIZE_N: tl.constexpr,
    BLOCK_SIZE_K: tl.constexpr,
    SPLIT_K: tl.constexpr,
) -> None: ...
def awq_dequantize_triton(
    qweight: torch.Tensor,
    scales: torch.Tensor,
    zeros: torch.Tensor,
    block_size_x: int = 32,
    block_size_y: int = 32,
) -> torch.Tensor: ...
def awq_gemm_triton(
    input: torch.Tensor,
    qweight: torch.Tensor,
    scales: torch.Tensor,
    qzeros: torch.Tensor,
    split_k_iters: int,
    block_size_m: int = 32,
    block_size_n: int = 32,
    block_size_k: int = 32,
) -> torch.Tensor: ...
