# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from functools import lru_cache
from typing import Any
import sympy  # type: ignore[import-not-found, import-untyped]
log: Logger
SYMPY_FACTOR_MAX_FREE_SYMBOLS: int
SYMPY_SUBS_MAX_SYMBOL_REPLACEMENT_PRODUCT: int
from torch.fx.experimental.symbolic_shapes import ShapeEnv
def _sympy_subs(expr: sympy.Basic, replacements: dict[sympy.Expr, Any]) -> sympy.Basic: ...
def _maybe_realize_expr(expr: sympy.Basic, nan_fallback: int | None) -> int | bool | None: ...
def _guarding_hint_or_throw_base(
    shape_env: ShapeEnv,
    expr: sympy.Expr | sympy.Basic | int | bool,
    precomputed_replacements: dict[sympy.Expr, sympy.Symbol],
) -> int | bool: ...
def _get_unbacked_replacements(shape_env: ShapeEnv) -> dict[sympy.Expr, sympy.Expr]: ...
@lru_cache(maxsize=1024)
def _sub_unbacked_exprs(shape_env: ShapeEnv, expr: sympy.Expr) -> sympy.Expr: ...
def _hint_bounds_from_runtime_asserts(
    shape_env: ShapeEnv,
    s: sympy.Symbol,
) -> tuple[int | None, int | None]: ...
def _optimization_hint_base(
    shape_env: ShapeEnv,
    expr: sympy.Expr | int,
    precomputed_replacements: dict[sympy.Expr, sympy.Symbol],
    fallback: int | None = None,
) -> int: ...
