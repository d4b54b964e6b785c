# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Iterable
from enum import auto, Enum
import sympy  # type: ignore[import-not-found, import-untyped]
class SymT(Enum):
    SIZE = auto()
    FLOAT = auto()
    UNBACKED_INT = auto()
    UNBACKED_FLOAT = auto()
    TMP = auto()
    INDIRECT = auto()
    PRECOMPUTED_SIZE = auto()
    INDEX = auto()
    R0_INDEX = auto()
    R1_INDEX = auto()
    TEMPLATE_INDEX = auto()
    XBLOCK = auto()
    YBLOCK = auto()
    ZBLOCK = auto()
    VIEW = auto()
    HALIDE = auto()
prefix_str: dict[SymT, str]
def make_symbol(prefix: SymT, idx: int, **kwargs: bool | None) -> sympy.Symbol: ...
def symbol_is_type(sym: sympy.Basic, prefix: SymT | Iterable[SymT]) -> bool: ...
def free_symbol_is_type(e: sympy.Expr, prefix: SymT | Iterable[SymT]) -> bool: ...
