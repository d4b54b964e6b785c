# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
from vllm.triton_utils import tl, triton
FP8_DTYPE: dtype
FP8_MAX: Any
FP8_MIN_SCALE: Any
_QUANT: dict[QuantKey, str]
@triton.jit
def _rcp_approx_ftz(x): ...
@triton.jit
def _cvt_e2m1x2(lo, hi): ...
@triton.jit
def _gemma_add_rms_norm_quant_kernel(x_ptr, res_ptr, w_ptr, scale_ptr, q_ptr, sf_ptr, y_ptr, eps, H: tl.constexpr, HAS_RESIDUAL: tl.constexpr, QUANT: tl.constexpr, WRITE_Y: tl.constexpr, launch_pdl: tl.constexpr, TRIGGER_EARLY: tl.constexpr): ...
def gemma_add_rms_norm_quant(x: torch.Tensor, residual: torch.Tensor | None, weight: torch.Tensor, eps: float, scale: torch.Tensor | None, key: QuantKey, write_y: bool=False) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor | None]: ...
def gemma_add_rms_norm(x: torch.Tensor, residual: torch.Tensor | None, weight: torch.Tensor, eps: float) -> torch.Tensor: ...
