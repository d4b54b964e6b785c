# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._native.ops.norm import rmsnorm_impl as rmsnorm_impl
from torch._native.ops.norm.rmsnorm_impl import (
    register_rmsnorm_overrides as register_rmsnorm_overrides,
)
