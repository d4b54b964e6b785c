# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype
from torch._ops import OperatorBase
from collections.abc import Callable
from typing import Any, overload, TypeAlias
from typing_extensions import ParamSpec, TypeIs, TypeVar
import torch
from torch import Tensor
from torch._ops import OpOverload, OpOverloadPacket
from torch.types import Number
from torch.utils._python_dispatch import TorchDispatchMode
from torch._subclasses.complex_tensor._core import ComplexTensor
_P = ParamSpec('_P')
_R = TypeVar('_R')
OpType: TypeAlias = OpOverloadPacket | OpOverload
TableType: TypeAlias = dict[OpType, Callable]
COMPLEX_OPS_TABLE: TableType
BINARY_NONLINEAR_OPS: set[OpType]
COMPLEX_TO_REAL: dict[dtype, dtype]
REAL_TO_COMPLEX: dict[dtype, dtype]
PROMOTE_TYPES: dict[dtype, dtype]
def is_complex_tensor(obj: Any, /) -> TypeIs[ComplexTensor]: ...
@overload
def promote_tensors(*tensors: ComplexTensor) -> tuple[torch.dtype, tuple[ComplexTensor, ...]]: ...
@overload
def promote_tensors(*tensors: Tensor) -> tuple[torch.dtype, tuple[Tensor, ...]]: ...
def register_complex(
    op: OpType,
    func_impl: Callable[..., Any] | None = None,
) -> Callable[[Callable[_P, _R]], Callable[_P, _R]] | Callable[..., Any]: ...
FORCE_TEST_LIST: list[OpType]
def register_force_test(
    op: OpType,
    func_impl: Callable[..., Any] | None = None,
) -> Callable[[Callable[_P, _R]], Callable[_P, _R]] | Callable[..., Any]: ...
DECOMPOSITIONS: dict[OperatorBase, Callable[..., Any]]
def lookup_complex(func: OpOverload, *args: Any, **kwargs: Any) -> Callable[..., Any] | None: ...
def is_complex(x: Any, /) -> bool: ...
@overload
def split_complex_arg(arg: Tensor | ComplexTensor) -> tuple[Tensor, Tensor]: ...
@overload
def split_complex_arg(arg: complex | Number) -> tuple[Number, Number]: ...
def split_complex_tensor(complex_tensor: ComplexTensor) -> tuple[Tensor, Tensor]: ...
def complex_to_real_dtype(dtype: torch.dtype) -> torch.dtype: ...
def _get_op_name(op: OpType) -> str: ...
def is_binary_nonlinear_op(op: OpType) -> bool: ...
def _get_func_name(op: OpType) -> str: ...
def register_error(
    op: OpType,
    exc_type: type[Exception] = ...,
) -> Callable[[Callable[_P, _R]], Callable[_P, _R]] | Callable[..., Any]: ...
def register_binary_nonlinear(
    op: OpType,
) -> Callable[[Callable[_P, _R]], Callable[_P, _R]] | Callable[..., Any]: ...
def register_simple(
    op: OpType,
) -> Callable[[Callable[_P, _R]], Callable[_P, _R]] | Callable[..., Any]: ...
def _as_complex_tensor(arg: Tensor | Any) -> Tensor | ComplexTensor | Any: ...
def _as_interleaved(arg: ComplexTensor | Any) -> Tensor | Any: ...
class WrapComplexMode(TorchDispatchMode):
    def __torch_dispatch__(
        self,
        func: OpOverload,
        types: tuple[type, ...],
        args: tuple[Any, ...] = (),
        kwargs: dict[str, Any] | None = None,
    ) -> Any: ...
class ComplexTensorMode(TorchDispatchMode):
    _compile: bool
    def __init__(self, _dispatch_key: Any = None, *, _compile: bool = False) -> None: ...
    def __torch_dispatch__(
        self,
        func: OpOverload,
        types: tuple[type, ...],
        args: tuple[Any, ...] = (),
        kwargs: dict[str, Any] | None = None,
    ) -> Any: ...
