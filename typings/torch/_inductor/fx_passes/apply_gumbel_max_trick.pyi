# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
from torch._inductor.pattern_matcher import Match, register_graph_pattern
from torch._inductor.fx_passes.pre_grad import apply_gumbel_max_trick_pass
@register_graph_pattern(_any_value, pass_dict=apply_gumbel_max_trick_pass)
def apply_gumbel_max_trick(match: Match, softmax: Any, rand_exp: Any) -> None: ...
