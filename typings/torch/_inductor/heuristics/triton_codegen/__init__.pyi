# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._inductor.heuristics.registry import (
    CodegenConfigHeuristics as CodegenConfigHeuristics,
    get_codegen_heuristic as get_codegen_heuristic,
    register_codegen_heuristic as register_codegen_heuristic,
)
from torch._inductor.heuristics.triton_codegen import pointwise as pointwise, reduction as reduction
__all__ = ['CodegenConfigHeuristics', 'get_codegen_heuristic', 'register_codegen_heuristic']
