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
def _norm_quant_kernel(
    x_ptr: Any,
    x_stride: Any,
    res_ptr: Any,
    res_stride: Any,
    w_ptr: Any,
    scratch_ptr: Any,
    n: Any,
    eps: Any,
    q_ptr: Any,
    sf_ptr: Any,
    HAS_RESIDUAL: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def _quant_buffers(x: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
def _quantized(quant: Any, x: torch.Tensor) -> Any: ...
def _takes_mxfp8(consumer: nn.Module | None) -> bool: ...
_SCRATCH: dict[torch.device, torch.Tensor]
class FusedGemmaNormQuant:
    def __init__(
        self,
        norm: nn.Module,
        consumer: nn.Module | None,
        stock: Any,
        guard: Any = None,
    ) -> None: ...
    def __call__(self, x: torch.Tensor, residual: torch.Tensor | None = None) -> Any: ...
    _norm: Module
    _consumer: Module | None
    _quant: bool | None
    _guard: Any
    stock: Any
def fused_norms_unsupported(model: nn.Module) -> str: ...
def attach_fused_norms(model: nn.Module, stock_forward: Any) -> int: ...
