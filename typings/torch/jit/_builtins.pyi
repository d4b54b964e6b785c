# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from cmath import _C, _F
from collections.abc import Callable
from math import _SupportsFloatOrIndex
from torch._C import Size, TracingState
from torch._tensor import Tensor
from types import ModuleType
from typing import Any, SupportsIndex
_builtin_table: dict[int, str] | None
_modules_containing_builtins: tuple[ModuleType, ModuleType, Any, Any, Any, Any, Any]
_builtin_ops: list[tuple[Callable[..., Tensor] | Callable[..., tuple[Tensor, Tensor, Tensor]] | Callable[..., Any] | Callable[[], str] | Callable[[], TracingState] | Callable[..., None] | Callable[..., Size] | Callable[[_SupportsFloatOrIndex, int], float] | Callable[[_C], complex] | Callable[[_F, _F], complex] | Callable[[SupportsIndex], int] | Callable[[_SupportsFloatOrIndex], tuple[float, float]] | Callable[[_SupportsFloatOrIndex], float] | type[dict[Any, Any]] | Callable[..., list[int]] | Any, str]]
def _gen_torch_functional_registered_ops() -> set[Any]: ...
_functional_registered_ops: Any
def _is_special_functional_bound_op(fn: Any) -> bool: ...
def _get_builtin_table() -> Any: ...
def _register_builtin(fn: Any, op: Any) -> None: ...
def _find_builtin(fn: Any) -> Any: ...
