# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Generic, TypeVar
import torch as torch
W = TypeVar('W')
class _PyAwaitMeta(type(torch._C._Await), type(Generic)): ...
class _Await(torch._C._Await, Generic[W], metaclass=_PyAwaitMeta): ...
__all__ = ['Await']
