# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
from cutlass._mlir import ir  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
@functools.cache
def inline_asm_cache_key() -> str: ...
CONSTRAINT_TYPES: dict[str, Any]
def split_constraints(constraints: str) -> tuple[list[str], list[str]]: ...
def bitcast_to(value: ir.Value, target: ir.Type) -> ir.Value: ...
def narrow_integer(value: ir.Value, width: int) -> ir.Value: ...
def decode_e8m0(value: ir.Value) -> ir.Value: ...
def convert_output(value: ir.Value, result_type: Any) -> ir.Value: ...
def fragment_element(source: Any, index: int) -> ir.Value: ...
def zero_for_constraint(letter: str) -> ir.Value: ...
def packed_operands(
    sources: Any,
    input_letters: list[str],
    scalar_sources: tuple[bool, ...],
    base: int,
    count: int,
    pack: int,
) -> list[ir.Value]: ...
@dsl_user_op
def inline_asm_elementwise_intrinsic(
    *sources: Any,
    asm: str,
    constraints: str,
    result_type: Any,
    is_pure: bool = True,
    pack: int = 1,
    scalar_sources: tuple[bool, ...] = (),
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
