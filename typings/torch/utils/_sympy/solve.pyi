# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from typing import Any
import sympy  # type: ignore[import-not-found, import-untyped]
log: Logger
_MIRROR_REL_OP: dict[type[sympy.Basic], type[sympy.Rel]]
INEQUALITY_TYPES: tuple[Any, Any, Any, Any]
def mirror_rel_op(type: type) -> type[sympy.Rel] | None: ...
def try_solve(
    expr: sympy.Basic,
    thing: sympy.Basic,
    trials: int = 5,
    floordiv_inequality: bool = True,
) -> tuple[sympy.Rel, sympy.Expr] | None: ...
def _try_isolate_lhs(
    e: sympy.Basic,
    thing: sympy.Basic,
    floordiv_inequality: bool,
) -> sympy.Basic: ...
