# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from cutlass import Int64, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
@dsl_user_op
def ld_global_v4(addr: Int64, nc: bool=False, *, loc=None, ip=None) -> tuple[Uint32, ...]: ...
@dsl_user_op
def st_global_v4(addr: Int64, w0, w1, w2, w3, *, loc=None, ip=None) -> None: ...
