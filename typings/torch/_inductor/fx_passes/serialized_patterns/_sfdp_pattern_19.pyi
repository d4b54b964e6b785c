# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._ops import _OpNamespace
aten: _OpNamespace
prims: _OpNamespace
from torch._inductor.pattern_matcher import CallFunction
expand_default: CallFunction
view_default: CallFunction
permute_default: CallFunction
expand_default_1: CallFunction
view_default_1: CallFunction
bmm_default: CallFunction
view_default_2: CallFunction
full_default: CallFunction
div_Tensor: CallFunction
full_default_1: CallFunction
where_self: CallFunction
add_Tensor: CallFunction
amax_default: CallFunction
sub_Tensor: CallFunction
exp_default: CallFunction
sum_dim_IntList: CallFunction
div_Tensor_1: CallFunction
expand_default_2: CallFunction
view_default_3: CallFunction
expand_default_3: CallFunction
view_default_4: CallFunction
bmm_default_1: CallFunction
_sfdp_pattern_19_inference: CallFunction
convert_element_type_default: CallFunction
_sfdp_pattern_19_half_inference: CallFunction
