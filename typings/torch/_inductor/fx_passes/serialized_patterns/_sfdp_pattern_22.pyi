# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._ops import _OpNamespace
aten: _OpNamespace
prims: _OpNamespace
from torch._inductor.pattern_matcher import CallFunction, MultiOutputPattern
permute_default: CallFunction
expand_default: CallFunction
clone_default: CallFunction
view_default: CallFunction
permute_default_1: CallFunction
permute_default_2: CallFunction
expand_default_1: CallFunction
clone_default_1: CallFunction
view_default_1: CallFunction
bmm_default: CallFunction
view_default_2: CallFunction
add_Tensor: CallFunction
amax_default: CallFunction
sub_Tensor: CallFunction
exp_default: CallFunction
sum_dim_IntList: CallFunction
div_Tensor: CallFunction
expand_default_2: CallFunction
view_default_3: CallFunction
permute_default_3: CallFunction
expand_default_3: CallFunction
clone_default_2: CallFunction
view_default_4: CallFunction
bmm_default_1: CallFunction
view_default_5: CallFunction
_sfdp_pattern_22_inference: MultiOutputPattern
_sfdp_pattern_22_bs1_inference: MultiOutputPattern
convert_element_type_default: CallFunction
convert_element_type_default_1: CallFunction
convert_element_type_default_2: CallFunction
_sfdp_pattern_22_half_inference: MultiOutputPattern
_sfdp_pattern_22_half_bs1_inference: MultiOutputPattern
