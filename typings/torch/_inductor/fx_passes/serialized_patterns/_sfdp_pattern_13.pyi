# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._ops import _OpNamespace
aten: _OpNamespace
prims: _OpNamespace
from torch._inductor.pattern_matcher import CallFunction
permute_default: CallFunction
bmm_default: CallFunction
amax_default: CallFunction
sub_Tensor: CallFunction
exp_default: CallFunction
sum_dim_IntList: CallFunction
div_Tensor: CallFunction
_sfdp_pattern_13_inference: CallFunction
convert_element_type_default: CallFunction
convert_element_type_default_1: CallFunction
_sfdp_pattern_13_half_inference: CallFunction
