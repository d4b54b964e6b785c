# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
import torch.fx
import torch.utils._pytree
from typing import Any
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, overload, TypeAlias, TypeVar
from typing_extensions import ParamSpec, TypeIs, TypeVarTuple, Unpack
import torch
import torch.fx.node
import torch.utils._pytree as pytree
from torch._ops import HigherOrderOperator
_R = TypeVar('_R')
_P = ParamSpec('_P')
_Ts = TypeVarTuple('_Ts')
def is_graphable(val: object) -> TypeIs[torch.fx.node.BaseArgumentTypes]: ...
def is_graphable_type(typ: type[object]) -> bool: ...
def to_graphable(stuff: pytree.PyTree) -> tuple[list[object], pytree.TreeSpec]: ...
def from_graphable(flat_args: tuple[Unpack[_Ts]], spec: pytree.TreeSpec) -> pytree.PyTree: ...
def func_to_graphable(func: Callable[..., object]) -> tuple[list[object], pytree.TreeSpec]: ...
@dataclass(frozen=True, slots=True)
class _ConstantFunction(Generic[_P, _R]):
    func: Callable[_P, _R]
    def __call__(self, *args: _P.args, **kwargs: _P.kwargs) -> _R: ...
_OpTypes = torch._ops.OpOverload | torch._ops.OpOverloadPacket | torch._ops.HigherOrderOperator
_op_types: tuple[Any, ...]
_Base: TypeAlias = torch.fx.node.BaseArgumentTypes
_FXOutput = _Base | Sequence[_FXOutput]
class FlatApply(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(
        self,
        func: _OpTypes | pytree.TreeSpec,
        in_spec: pytree.TreeSpec,
        *flat_args: Unpack[_Ts],
        checked_output: bool = True,
        **_unused: object,
    ) -> object: ...
@overload
def is_valid_output(x: tuple[object, ...]) -> TypeIs[tuple[_FXOutput, ...]]: ...
@overload
def is_valid_output(x: Sequence[object]) -> TypeIs[Sequence[_FXOutput]]: ...
def impl(
    func: _OpTypes | pytree.TreeSpec,
    in_spec: pytree.TreeSpec,
    flat_args: tuple[Unpack[_Ts]],
    checked_output: bool,
) -> _FXOutput: ...
flat_apply: FlatApply
