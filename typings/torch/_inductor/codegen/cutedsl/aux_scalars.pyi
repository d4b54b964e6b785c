# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import dataclasses
from collections.abc import Callable
from typing import ClassVar
import sympy  # type: ignore[import-not-found, import-untyped]
@dataclasses.dataclass(frozen=True, slots=True)
class CuteDSLAuxScalarBindings:
    symbols: tuple[sympy.Symbol, ...] = ()
    tuple_name: ClassVar[str] = 'aux_scalars'
    def symbol_codes(self) -> dict[sympy.Symbol, str]: ...
    def symbol_codes_with_renames(
        self,
        rename: Callable[[sympy.Symbol], sympy.Expr],
    ) -> dict[sympy.Symbol, str]: ...
    def tuple_expr(
        self,
        rename: Callable[[sympy.Symbol], sympy.Expr],
        print_expr: Callable[[sympy.Expr], str],
    ) -> str: ...
