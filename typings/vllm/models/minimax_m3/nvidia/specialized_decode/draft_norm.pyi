# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
logger: _VllmLogger
MAX_ROWS: int
_BLOCK: int
@triton.jit
def _norm_quant_kernel(x_ptr, x_stride, res_ptr, res_stride, w_ptr, scratch_ptr, n, eps, q_ptr, sf_ptr, HAS_RESIDUAL: tl.constexpr, BLOCK: tl.constexpr): ...
def _quant_buffers(x: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
def _quantized(quant, x: torch.Tensor): ...
def _takes_mxfp8(consumer: nn.Module | None) -> bool: ...
_SCRATCH: dict[torch.device, torch.Tensor]
class FusedGemmaNormQuant:
    def __init__(self, norm: nn.Module, consumer: nn.Module | None, stock, guard=None): ...
    def __call__(self, x: torch.Tensor, residual: torch.Tensor | None=None): ...
    _norm: Module
    _consumer: Module | None
    _quant: bool | None
    _guard: Any
    stock: Any
def fused_norms_unsupported(model: nn.Module) -> str: ...
def attach_fused_norms(model: nn.Module, stock_forward) -> int: ...
