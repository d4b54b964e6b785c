# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
MXFP8_BLOCK: int
SF_ROW_TILE: int
@triton.jit(do_not_specialize=['M'])
def _gemma_rmsnorm_mxfp8_kernel(
    x_ptr: Any,
    res_ptr: Any,
    w_ptr: Any,
    out_ptr: Any,
    sf_ptr: Any,
    M: Any,
    x_stride0: Any,
    res_stride0: Any,
    eps: Any,
    H: tl.constexpr,
    launch_pdl: tl.constexpr,
) -> None: ...
def gemma_rmsnorm_mxfp8(
    x: torch.Tensor,
    weight: torch.Tensor,
    eps: float,
    residual: torch.Tensor | None = None,
    mxfp8: bool = True,
) -> tuple[torch.Tensor, torch.Tensor | None]: ...
