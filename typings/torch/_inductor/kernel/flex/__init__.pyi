# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._inductor.kernel.flex import (
    flex_attention as flex_attention,
    flex_decoding as flex_decoding,
)
