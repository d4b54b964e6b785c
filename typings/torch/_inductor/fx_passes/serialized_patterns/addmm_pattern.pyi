# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._ops import _OpNamespace
aten: _OpNamespace
prims: _OpNamespace
from torch._inductor.pattern_matcher import CallFunction, MultiOutputPattern
addmm_default: CallFunction
mul_Scalar: CallFunction
sum_dim_IntList: CallFunction
view_default: CallFunction
permute_default: CallFunction
mm_default: CallFunction
mul_Scalar_1: CallFunction
permute_default_1: CallFunction
mm_default_1: CallFunction
mul_Scalar_2: CallFunction
addmm_pattern_training: MultiOutputPattern
addmm_pattern_inference: CallFunction
