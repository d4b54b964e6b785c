# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._native.registry import UserOrderingFn
from functools import cache
from torch._native import (
    cutedsl_utils as cutedsl_utils,
    dsl_registry as dsl_registry,
    helion_utils as helion_utils,
    ops as ops,
    registry as registry,
    triton_utils as triton_utils,
)
@cache
def get_user_ordering_fn() -> registry.UserOrderingFn | None: ...
user_order_fn: UserOrderingFn | None
