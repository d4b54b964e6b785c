# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._ops import _OpNamespace
aten: _OpNamespace
prims: _OpNamespace
from torch._inductor.pattern_matcher import CallFunction, MultiOutputPattern
bmm_default: CallFunction
permute_default: CallFunction
bmm_default_1: CallFunction
permute_default_1: CallFunction
bmm_default_2: CallFunction
bmm_pattern_training: MultiOutputPattern
bmm_pattern_inference: CallFunction
