# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
import contextlib
import functools
from collections.abc import Callable, Iterable
from typing import Any, TypeVar
from typing_extensions import ParamSpec
_P = ParamSpec('_P')
_R = TypeVar('_R')
def _disable_user_warnings(
    func: Callable[_P, _R],
    regex: str = '.*is deprecated, please use.*',
    module: str = 'torch',
) -> Callable[_P, _R]: ...
@functools.cache
@_disable_user_warnings
def get_ignored_functions() -> set[Callable[..., Any]]: ...
@functools.cache
def get_default_nowrap_functions() -> set[Callable[..., Any]]: ...
@functools.cache
@_disable_user_warnings
def get_testing_overrides() -> dict[Callable[..., Any], Callable[..., Any]]: ...
def wrap_torch_function(
    dispatcher: Callable[_P, Iterable[Any]],
) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]: ...
def _get_overloaded_args(
    relevant_args: Iterable[Any],
    get_type_fn: Callable[[Any], type] | None = None,
) -> list[Any]: ...
def handle_torch_function(
    public_api: Callable[_P, _R],
    relevant_args: Iterable[Any],
    *args: _P.args,
    **kwargs: _P.kwargs,
) -> _R: ...
has_torch_function: Callable[..., bool]
has_torch_function_unary: Callable[..., bool]
has_torch_function_variadic: Callable[..., bool]
@functools.cache
def _get_overridable_functions() -> tuple[dict[Any, list[Callable[..., Any]]], dict[Callable[..., Any], str]]: ...
@_disable_user_warnings
def get_overridable_functions() -> dict[Any, list[Callable[..., Any]]]: ...
@_disable_user_warnings
def resolve_name(f: Any) -> Any: ...
@functools.cache
def _get_tensor_methods() -> set[Callable[..., Any]]: ...
@_disable_user_warnings
def is_tensor_method_or_property(func: Callable[..., Any]) -> bool: ...
def is_tensor_like(inp: Any) -> bool: ...
class TorchFunctionMode:
    inner: TorchFunctionMode
    def __init__(self) -> None: ...
    def __torch_function__(
        self,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
    def __enter__(self) -> Any: ...
    def __exit__(self, exc_type: Any, exc_val: Any, exc_tb: Any) -> Any: ...
    @classmethod
    def push(cls, *args: Any, **kwargs: Any) -> Self: ...
def _get_current_function_mode() -> Any: ...
def _get_current_function_mode_stack() -> list[Any]: ...
def _push_mode(mode: Any) -> None: ...
def _pop_mode() -> Any: ...
@contextlib.contextmanager
def _pop_mode_temporarily() -> Any: ...
class BaseTorchFunctionMode(TorchFunctionMode):
    def __torch_function__(
        self,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
@contextlib.contextmanager
def _enable_torch_function() -> Any: ...
@contextlib.contextmanager
def enable_reentrant_dispatch() -> Any: ...
def redispatch_function(func: Any, types: Any, args: Any, kwargs: Any) -> Any: ...
__all__ = [
    'get_ignored_functions',
    'get_overridable_functions',
    'get_testing_overrides',
    'handle_torch_function',
    'has_torch_function',
    'resolve_name',
    'is_tensor_like',
    'is_tensor_method_or_property',
    'wrap_torch_function',
    'enable_reentrant_dispatch',
    'redispatch_function',
]
