# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._inductor.heuristics.registry import get_template_heuristic as get_template_heuristic
from torch._inductor.heuristics.template import (
    aten as aten,
    base as base,
    contiguous_mm as contiguous_mm,
    decompose_k as decompose_k,
    nv_universal_gemm as nv_universal_gemm,
    registry as registry,
    tlx as tlx,
    triton as triton,
)
__all__ = ['get_template_heuristic']
