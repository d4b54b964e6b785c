# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, TypeVar
from typing_extensions import TypeVarTuple, Unpack
from collections.abc import Callable
from torch.fx.experimental.unification.multipledispatch.dispatcher import Dispatcher
global_namespace: dict[str, Dispatcher]
_T = TypeVar('_T')
_Ts = TypeVarTuple('_Ts')
def dispatch(
    *types: Unpack[_Ts],
    **kwargs: Any,
) -> Callable[[Callable[..., _T]], Callable[..., _T]]: ...
def ismethod(func: Callable[..., object]) -> bool: ...
__all__ = ['dispatch', 'ismethod']
