# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
MXFP8_BLOCK: int
SF_ROW_TILE: int
@triton.jit(do_not_specialize=['M'])
def _gemma_rmsnorm_mxfp8_kernel(x_ptr, res_ptr, w_ptr, out_ptr, sf_ptr, M, x_stride0, res_stride0, eps, H: tl.constexpr, launch_pdl: tl.constexpr): ...
def gemma_rmsnorm_mxfp8(x: torch.Tensor, weight: torch.Tensor, eps: float, residual: torch.Tensor | None=None, mxfp8: bool=True) -> tuple[torch.Tensor, torch.Tensor | None]: ...
