# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._native.ops.bmm_outer_product import triton_impl as triton_impl
from torch._native.ops.bmm_outer_product.triton_impl import (
    register_to_dispatch as register_to_dispatch,
)
