# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit(do_not_specialize=['M'])
def _silu_and_mul_triton_kernel(
    gateup_out_ptr: Any,
    down_inp_ptr: Any,
    M: Any,
    N: tl.constexpr,
    GRID_SIZE: tl.constexpr,
    NUM_STAGES: tl.constexpr,
    BLOCK_SIZE_M: tl.constexpr,
    BLOCK_SIZE_N: tl.constexpr,
    EVEN_N: tl.constexpr,
    INT64_INDEX: tl.constexpr,
) -> None: ...
def silu_and_mul_triton(gateup_output: torch.Tensor) -> torch.Tensor: ...
@triton.jit(do_not_specialize=['T'])
def _sink_epilogue_kernel(
    raw_ptr: Any,
    alpha_ptr: Any,
    gamma_ptr: Any,
    ratio_ptr: Any,
    out_ptr: Any,
    T: Any,
    stride_raw_0: Any,
    stride_gamma_0: Any,
    F: tl.constexpr,
    S: tl.constexpr,
    BLOCK_F: tl.constexpr,
) -> None: ...
def sink_silu_mul_epilogue(
    raw: torch.Tensor,
    alphas: torch.Tensor,
    gammas: torch.Tensor,
    ratios: torch.Tensor,
    n_experts: int,
    out_dtype: torch.dtype,
) -> torch.Tensor: ...
