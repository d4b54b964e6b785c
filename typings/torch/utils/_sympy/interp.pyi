# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import functools
from collections.abc import Callable
from typing import Any
import sympy  # type: ignore[import-not-found, import-untyped]
from sympy.logic.boolalg import Boolean as SympyBoolean  # type: ignore[attr-defined, import-not-found, import-untyped]
import torch
log: Logger
@functools.cache
def handlers() -> dict[type[sympy.Basic], str]: ...
ASSOCIATIVE_OPS: set[str]
def _run_sympy_handler(
    analysis: Any,
    args: list[Any],
    expr: sympy.Basic,
    index_dtype: torch.dtype = ...,
) -> Any: ...
_nil: object
def sympy_interp(
    analysis: Any,
    env: dict[sympy.Symbol, Any],
    expr: sympy.Expr | SympyBoolean,
    *,
    index_dtype: torch.dtype = ...,
    missing_handler: Callable[[sympy.Symbol], object] | None = None,
) -> Any: ...
