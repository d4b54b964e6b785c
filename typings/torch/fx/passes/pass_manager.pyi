# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar
_P = ParamSpec('_P')
_R = TypeVar('_R')
_T = TypeVar('_T')
logger: Logger
def inplace_wrapper(
    fn: Callable[Concatenate[_T, _P], Any],
) -> Callable[Concatenate[_T, _P], _T]: ...
def log_hook(fn: Callable[_P, _R], level: int = ...) -> Callable[_P, _R]: ...
def loop_pass(
    base_pass: Callable[[_T], _T],
    n_iter: int | None = None,
    predicate: Callable[[_T], bool] | None = None,
) -> Callable[[_T], _T]: ...
def _validate_pass_schedule_constraint(
    constraint: Callable[[Callable[..., Any], Callable[..., Any]], bool],
    passes: list[Callable[..., Any]],
) -> None: ...
def this_before_that_pass_constraint(
    this: Callable[..., Any],
    that: Callable[..., Any],
) -> Callable[[Callable[..., Any], Callable[..., Any]], bool]: ...
def these_before_those_pass_constraint(
    these: Callable[..., Any],
    those: Callable[..., Any],
) -> Callable[[Callable[..., Any], Callable[..., Any]], bool]: ...
class PassManager:
    passes: list[Callable[..., Any]]
    constraints: list[Callable[..., Any]]
    _validated: bool = False
    def __init__(
        self,
        passes: list[Callable[..., Any]] | None = None,
        constraints: list[Callable[..., Any]] | None = None,
    ) -> None: ...
    @classmethod
    def build_from_passlist(cls, passes: list[Callable[..., Any]]) -> PassManager: ...
    def add_pass(self, _pass: Callable[..., Any]) -> None: ...
    def add_constraint(self, constraint: Callable[..., Any]) -> None: ...
    def remove_pass(self, _passes: list[str]) -> None: ...
    def replace_pass(
        self,
        _target: Callable[..., Any],
        _replacement: Callable[..., Any],
    ) -> None: ...
    def validate(self) -> None: ...
    def __call__(self, source: Any) -> Any: ...
__all__ = [
    'PassManager',
    'inplace_wrapper',
    'log_hook',
    'loop_pass',
    'this_before_that_pass_constraint',
    'these_before_those_pass_constraint',
]
