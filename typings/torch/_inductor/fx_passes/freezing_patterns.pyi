# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from torch._ops import _OpNamespace
from typing import Any
_any_value: Any
import functools
import torch
from torch._inductor.pattern_matcher import (
    init_once_fakemode,
    Match,
    PatternMatcherPass,
    register_graph_pattern,
)
aten: _OpNamespace
pass_patterns: list[PatternMatcherPass]
binary_folding_pass: PatternMatcherPass
def freezing_passes(gm: torch.fx.GraphModule, aot_example_inputs: Any) -> None: ...
@init_once_fakemode
def lazy_init(input_device: torch.device | None = None) -> None: ...
def register_freezing_graph_pattern(
    pattern: Any,
    extra_check: Any = ...,
    pass_number: Any = 0,
) -> Any: ...
def register_binary_folding_pattern(pattern: Any, extra_check: Any = ...) -> Any: ...
@functools.cache
def addmm_patterns_init() -> None: ...
def same_dtype(match: Any) -> Any: ...
@register_graph_pattern(_any_value, pass_dict=_any_value, extra_check=same_dtype)
def unnecessary_dtype_convert(match: Match, **kwargs: Any) -> None: ...
