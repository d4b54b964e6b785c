# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
def as_ir(v: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
def _inline_asm(
    result_type: Any,
    operands: Any,
    asm: Any,
    constraint: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
@dsl_user_op
def cvta_smem(ptr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
def make_bulk_reduce_add(ptx_suffix: str): ...
def make_packed_half_atomic_add(ptx_suffix: str): ...
