# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch import Tensor
from re import Pattern
from torch._C import dtype
import functools
import torch
from torch._C import DispatchKey
from torch._ops import HigherOrderOperator
class InlineAsmElementwiseOp(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(
        self,
        *inputs: torch.Tensor,
        asm_str: str,
        constraints: str,
        dtype: torch.dtype,
        is_pure: bool = True,
        pack: int = 1,
    ) -> torch.Tensor: ...
inline_asm_elementwise: InlineAsmElementwiseOp
def _parse_constraints(constraints: str) -> tuple[int, int]: ...
_DTYPE_TO_CUDA_TYPE: dict[dtype, str]
_TRITON_ARG_RE: Pattern[str]
def _triton_asm_to_cuda_asm(asm_str: str) -> str: ...
@functools.lru_cache
def _get_jiterator_fn(
    asm_str: str,
    constraints: str,
    n_inputs: int,
    input_dtype: torch.dtype,
    output_dtype: torch.dtype,
) -> Any: ...
def _inline_asm_dense(
    *inputs: Any,
    asm_str: Any,
    constraints: Any,
    dtype: Any,
    is_pure: Any,
    pack: Any,
) -> Any: ...
@inline_asm_elementwise.py_impl(DispatchKey.CompositeExplicitAutograd)
def _(
    *inputs: Any,
    asm_str: Any,
    constraints: Any,
    dtype: Any,
    is_pure: Any = True,
    pack: Any = 1,
) -> Any: ...
def _elementwise_output_like(*inputs: Any, dtype: Any) -> Tensor: ...
__all__ = ['inline_asm_elementwise']
