# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._native.ops import (
    bmm_outer_product as bmm_outer_product,
    foreach_mm as foreach_mm,
    norm as norm,
    polar as polar,
    scatter_add as scatter_add,
    sum as sum,
    topk as topk,
)
