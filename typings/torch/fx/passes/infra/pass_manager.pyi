# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from collections.abc import Callable
from typing import Any
import torch.nn as nn
from torch.fx._compatibility import compatibility
from torch.fx.passes.infra.pass_base import PassResult
logger: Logger
@compatibility(is_backward_compatible=False)
def pass_result_wrapper(fn: Callable[..., Any]) -> Callable[..., PassResult | None]: ...
def _validate_pass_schedule_constraint(
    constraint: Callable[[Callable[..., Any], Callable[..., Any]], bool],
    passes: list[Callable[..., Any]],
) -> None: ...
def _topological_sort_passes(
    passes: list[Callable[..., Any]],
    constraints: list[Callable[..., Any]],
) -> list[Callable[..., Any]]: ...
@compatibility(is_backward_compatible=False)
def this_before_that_pass_constraint(
    this: Callable[..., Any],
    that: Callable[..., Any],
) -> Callable[[Callable[..., Any], Callable[..., Any]], bool]: ...
@compatibility(is_backward_compatible=False)
class PassManager:
    passes: list[Callable[..., PassResult | None]]
    constraints: list[Callable[[Callable[..., Any], Callable[..., Any]], bool]]
    _validated: bool = False
    steps: int = 1
    def __init__(
        self,
        passes: list[Callable[..., PassResult | None]] | None = None,
        constraints: list[Callable[[Callable[..., Any], Callable[..., Any]], bool]] | None = None,
        steps: int | None = None,
        run_checks_after_each_pass: bool = False,
        suppress_check_failures: bool = False,
    ) -> None: ...
    def add_pass(self, _pass: Callable[..., PassResult | None]) -> None: ...
    def add_constraint(
        self,
        constraint: Callable[[Callable[..., Any], Callable[..., Any]], bool],
    ) -> None: ...
    def validate_constraints(self) -> None: ...
    def solve_constraints(self) -> None: ...
    def add_checks(self, check: Callable[[nn.Module], None]) -> None: ...
    def check(self, module: nn.Module) -> None: ...
    def __call__(self, module: nn.Module) -> PassResult: ...
    run_checks_after_each_pass: bool
    suppress_check_failures: bool
__all__ = ['pass_result_wrapper', 'this_before_that_pass_constraint', 'PassManager']
