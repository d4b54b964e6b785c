# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from torch.fx.graph_module import GraphModule
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
import torch
import torch.fx
from torch.fx._compatibility import compatibility
Tensors = tuple[torch.Tensor] | list[torch.Tensor]
TensorOrTensors = torch.Tensor | Tensors
NodeList = list[torch.fx.Node]
NodeSet = set[torch.fx.Node]
Names = list[str]
CALLABLE_NODE_OPS: set[str]
@compatibility(is_backward_compatible=False)
def get_acc_ops_name(k: str | type) -> str: ...
@compatibility(is_backward_compatible=False)
def get_node_target(submodules: Mapping[str, torch.nn.Module], node: torch.fx.Node) -> str: ...
@compatibility(is_backward_compatible=False)
def is_node_output_tensor(node: torch.fx.Node) -> bool: ...
@compatibility(is_backward_compatible=False)
class FxNetAccFusionsFinder:
    def __init__(self, module: torch.fx.GraphModule, acc_nodes: NodeSet) -> None: ...
    @dataclass
    class FusionGroup:
        top_node_idx: int
        nodes: NodeSet
        inputs: NodeSet
        nodes_need_process: NodeSet
        def add_node(self, node: torch.fx.Node) -> None: ...
    def recursive_add_node(
        self,
        fusion_group: FxNetAccFusionsFinder.FusionGroup,
        inputs: NodeSet | NodeList,
        visited: NodeSet | None = None,
    ) -> bool: ...
    def __call__(self) -> dict[torch.fx.Node, NodeSet]: ...
    module: GraphModule
    nodes: list[Any]
    acc_nodes: NodeSet
    node_index: dict[Any, int]
@compatibility(is_backward_compatible=False)
def legalize_graph(gm: torch.fx.GraphModule) -> torch.fx.GraphModule: ...
@compatibility(is_backward_compatible=False)
def stable_topological_sort(gm: torch.fx.GraphModule) -> torch.fx.GraphModule: ...
__all__ = [
    'get_acc_ops_name',
    'get_node_target',
    'is_node_output_tensor',
    'FxNetAccFusionsFinder',
    'legalize_graph',
    'stable_topological_sort',
]
