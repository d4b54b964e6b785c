# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from collections.abc import Callable
from typing import Any, TypeVar
from typing_extensions import ParamSpec
logger: Logger
_dcp_logger: Logger
_T = TypeVar('_T')
_P = ParamSpec('_P')
def _msg_dict_from_dcp_method_args(*args: Any, **kwargs: Any) -> dict[str, Any]: ...
def _get_msg_dict(func_name: Any, *args: Any, **kwargs: Any) -> dict[str, Any]: ...
def _dcp_method_logger(
    log_exceptions: bool = False,
    **wrapper_kwargs: Any,
) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]: ...
def _init_logger(rank: int) -> None: ...
__all__ = []
