# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import dataclasses
import sympy  # type: ignore[import-not-found, import-untyped]
from torch.utils._ordered_set import OrderedSet
@dataclasses.dataclass(frozen=True, slots=True)
class LaneExprInfo:
    is_uniform: bool
    is_contiguous: bool
    contiguous_width: int | None
def classify_lane_expr(
    expr: sympy.Expr,
    lane_var: sympy.Symbol,
    *,
    max_width: int,
    uniform_symbols: OrderedSet[sympy.Symbol] | None = None,
) -> LaneExprInfo: ...
def aligned_contiguous_width(
    expr: sympy.Expr,
    lane_var: sympy.Symbol,
    *,
    max_width: int,
    lane_contiguity: Any = None,
) -> int | None: ...
def lane_group_start(expr: sympy.Expr, lane_var: sympy.Symbol) -> sympy.Expr: ...
def decompose_affine_lane_expr(
    expr: sympy.Expr,
    lane_var: sympy.Symbol,
) -> tuple[sympy.Expr, sympy.Expr] | None: ...
