# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _swiglu_oai_kernel(
    g_ptr: Any,
    out_ptr: Any,
    n_inter: Any,
    stride_gm: Any,
    stride_gn: Any,
    stride_om: Any,
    stride_on: Any,
    alpha: Any,
    beta: Any,
    limit: Any,
    HAS_LIMIT: tl.constexpr,
    BLOCK_I: tl.constexpr,
) -> None: ...
@triton.jit
def _swiglu_oai_quant_kernel(
    g_ptr: Any,
    aq_ptr: Any,
    as_ptr: Any,
    M: Any,
    n_inter: Any,
    stride_gm: Any,
    stride_gn: Any,
    stride_qm: Any,
    stride_qn: Any,
    stride_sm: Any,
    stride_sk: Any,
    alpha: Any,
    beta: Any,
    limit: Any,
    HAS_LIMIT: tl.constexpr,
    BLOCK_M: tl.constexpr,
    FP8_MAX: tl.constexpr,
    TINY: tl.constexpr,
) -> None: ...
def swiglu_oai_quantize_mxfp8(
    gate_up: torch.Tensor,
    alpha: float,
    beta: float,
    limit: float | None,
    block_m: int = 64,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def swiglu_oai_split(
    gate_up: torch.Tensor,
    alpha: float,
    beta: float,
    limit: float | None,
    out_dtype: torch.dtype | None = None,
) -> torch.Tensor: ...
