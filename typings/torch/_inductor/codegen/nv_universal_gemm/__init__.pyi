# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._inductor.codegen.nv_universal_gemm import nv_universal_gemm as nv_universal_gemm
from torch._inductor.codegen.nv_universal_gemm.nv_universal_gemm import (
    add_nv_universal_addmm_choices as add_nv_universal_addmm_choices,
    add_nv_universal_gemm_choices as add_nv_universal_gemm_choices,
    add_nv_universal_grouped_gemm_choices as add_nv_universal_grouped_gemm_choices,
    add_nv_universal_scaled_gemm_choices as add_nv_universal_scaled_gemm_choices,
    GemmVariant as GemmVariant,
    NVUniversalGemmCaller as NVUniversalGemmCaller,
)
__all__ = [
    'GemmVariant',
    'NVUniversalGemmCaller',
    'add_nv_universal_addmm_choices',
    'add_nv_universal_gemm_choices',
    'add_nv_universal_grouped_gemm_choices',
    'add_nv_universal_scaled_gemm_choices',
]
