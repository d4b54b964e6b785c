# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass, field
from typing import Any
import torch.fx
from torch.fx._compatibility import compatibility
from torch.fx.passes.splitter_base import Subgraph
@compatibility(is_backward_compatible=False)
def getattr_recursive(obj: object, name: str) -> Any: ...
@compatibility(is_backward_compatible=False)
def setattr_recursive(obj: object, attr: str, value: object) -> None: ...
@compatibility(is_backward_compatible=False)
@dataclass
class Component:
    graph: torch.fx.Graph
    order: int
    name: str
    input_placeholders: list[torch.fx.Node] = field(default_factory=list)
    orig_inputs: list[torch.fx.Node] = field(default_factory=list)
    orig_outputs: list[torch.fx.Node] = field(default_factory=list)
    getattr_maps: dict[torch.fx.Node, torch.fx.Node] = field(default_factory=dict)
    constructor_args: list[str] = field(default_factory=list)
    gm: torch.fx.GraphModule | None = None
@compatibility(is_backward_compatible=False)
def split_by_tags(
    gm: torch.fx.GraphModule,
    tags: list[str],
    return_fqn_mapping: bool = False,
    return_tuple: bool = False,
    GraphModuleCls: type[torch.fx.GraphModule] = ...,
) -> torch.fx.GraphModule | tuple[torch.fx.GraphModule, dict[str, str]]: ...
@compatibility(is_backward_compatible=False)
def move_non_tensor_nodes_on_boundary(subgraphs: list[Subgraph]) -> None: ...
__all__ = [
    'getattr_recursive',
    'setattr_recursive',
    'Component',
    'split_by_tags',
    'move_non_tensor_nodes_on_boundary',
]
