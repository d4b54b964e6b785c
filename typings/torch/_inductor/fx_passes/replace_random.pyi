# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from logging import Logger
from torch._ops import _OpNamespace
from typing import Any
_any_value: Any
import torch
from torch._inductor.pattern_matcher import Match, PatternMatcherPass, register_graph_pattern
log: Logger
patterns: PatternMatcherPass
aten: _OpNamespace
def _shape_to_offset(shape: Any, device: torch.device) -> Any: ...
def replace_random_passes(gm: torch.fx.GraphModule) -> Any: ...
def fuse_offset_creation_pass(graph: torch.fx.Graph) -> int: ...
def fuse_seed_creation_pass(graph: torch.fx.Graph) -> int: ...
def default_kwargs(device: Any) -> dict[Any, Any]: ...
def get_device(device: Any) -> Any: ...
@register_graph_pattern(_any_value, pass_dict=patterns)
@register_graph_pattern(_any_value, pass_dict=patterns)
@register_graph_pattern(_any_value, pass_dict=patterns)
@register_graph_pattern(_any_value, pass_dict=patterns)
def replace_random(
    match: Match,
    size: Any,
    *,
    generator: Any = None,
    dtype: Any = None,
    device: Any = None,
    layout: Any = None,
    pin_memory: Any = None,
) -> None: ...
@register_graph_pattern(_any_value, pass_dict=patterns)
def replace_randint(
    match: Match,
    low: Any,
    high: Any,
    size: Any,
    *,
    dtype: Any = ...,
    device: Any = None,
    layout: Any = None,
    pin_memory: Any = None,
) -> None: ...
