# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any, TypeVar
from triton.runtime.jit import JITFunction
from triton.experimental.gluon._runtime import GluonJITFunction, jit
T = TypeVar('T')
def _import_from_triton(fn: JITFunction[T]) -> GluonJITFunction[T]: ...
cdiv: GluonJITFunction[Callable[..., Any]]
sum: GluonJITFunction[Callable[..., Any]]
max: GluonJITFunction[Callable[..., Any]]
min: GluonJITFunction[Callable[..., Any]]
ravel: GluonJITFunction[Callable[..., Any]]
reduce_or: GluonJITFunction[Callable[..., Any]]
xor_sum: GluonJITFunction[Callable[..., Any]]
@jit
def zeros(shape: Any, dtype: Any, layout: Any = None) -> Any: ...
@jit
def full_like(
    input: Any,
    value: Any,
    shape: Any = None,
    dtype: Any = None,
    layout: Any = None,
) -> Any: ...
@jit
def zeros_like(input: Any, shape: Any = None, dtype: Any = None, layout: Any = None) -> Any: ...
