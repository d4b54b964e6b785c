# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from logging import Logger
from torch._ops import _OpNamespace
from typing import Any
_any_value: Any
import torch
from torch import Tensor
from torch._inductor.pattern_matcher import Match, register_graph_pattern
aten: _OpNamespace
log: Logger
MIN_FIRST_DIMENSION_DECOMPOSITION: int
MAX_OTHER_DIMENSION_DECOMPOSITION: int
CPU_MAX_FIRST_DIMENSION_DECOMPOSITION: int
CPU_MAX_OTHER_DIMENSION_DECOMPOSITION: int
min_first_dimension_decomposition: int
max_other_dimension_decomposition: int
cpu_max_first_dimension_decomposition: int
cpu_max_other_dimension_decomposition: int
def check_device(a: Tensor, b: Tensor, device: Any = 'cuda') -> bool: ...
def realize_inputs(inputs: list[torch.fx.Node]) -> None: ...
def should_decompose_bmm(mat1: Any, mat2: Any) -> bool: ...
def should_decompose_mm(mat1: Any, mat2: Any) -> bool: ...
def print_decompose_pattern(match: Match, inputs: list[torch.fx.Node]) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def decompose_bmm(match: Match, mat1: torch.fx.Node, mat2: torch.fx.Node) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def decompose_addmm(
    match: Match,
    mat1: torch.fx.Node,
    mat2: torch.fx.Node,
    mat3: torch.fx.Node,
) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def decompose_mm(match: Match, mat1: torch.fx.Node, mat2: torch.fx.Node) -> None: ...
