# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._native.ops.scatter_add import cutedsl_impl as cutedsl_impl
from torch._native.ops.scatter_add.cutedsl_impl import register_to_dispatch as register_to_dispatch
