# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from cutlass import Int64, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
@dsl_user_op
def ld_global_v4(
    addr: Int64,
    nc: bool = False,
    *,
    loc: Any = None,
    ip: Any = None,
) -> tuple[Uint32, ...]: ...
@dsl_user_op
def st_global_v4(
    addr: Int64,
    w0: Any,
    w1: Any,
    w2: Any,
    w3: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
