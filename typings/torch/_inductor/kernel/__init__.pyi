# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._inductor.kernel import (
    flex_gemm as flex_gemm,
    flex as flex,
    mm as mm,
    mm_common as mm_common,
    mm_plus_mm as mm_plus_mm,
)
from torch._inductor.kernel.flex_gemm import lowering as _imported_flex_gemm_lowering
flex_gemm_lowering = _imported_flex_gemm_lowering
