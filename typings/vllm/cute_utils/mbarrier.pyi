# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
_VALID_SPACES: tuple[str, str]
_VALID_ORDERS: tuple[str, str]
def _validate(space: str, order: str) -> None: ...
@dsl_user_op
def arrive(
    mbar: Any,
    space: str = 'cta',
    order: str = 'relaxed',
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def arrive_expect_tx(
    mbar: Any,
    size: Any,
    space: str = 'cta',
    order: str = 'relaxed',
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
