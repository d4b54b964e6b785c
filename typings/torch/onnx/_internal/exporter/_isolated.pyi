# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, TypeVar
from typing_extensions import ParamSpec, TypeVarTuple, Unpack
from collections.abc import Callable
_P = ParamSpec('_P')
_R = TypeVar('_R')
_Ts = TypeVarTuple('_Ts')
_IS_WINDOWS: bool
def _call_function_and_return_exception(
    func: Callable[[Unpack[_Ts]], _R],
    args: tuple[Unpack[_Ts]],
    kwargs: dict[str, Any],
) -> _R | Exception: ...
def safe_call(func: Callable[_P, _R], *args: _P.args, **kwargs: _P.kwargs) -> _R: ...
