# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._inductor.heuristics.template import (
    aten as aten,
    base as base,
    contiguous_mm as contiguous_mm,
    cutedsl as cutedsl,
    decompose_k as decompose_k,
    flex_gemm as flex_gemm,
    gemm as gemm,
    nv_universal_gemm as nv_universal_gemm,
    params as params,
    registry as registry,
    tlx as tlx,
    triton as triton,
    triton_addmm as triton_addmm,
)
from torch._inductor.heuristics.template.registry import (
    get_template_heuristic as get_template_heuristic,
)
_name: str
