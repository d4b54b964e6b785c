# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.fx.graph
import torch.nn
from logging import Logger
from torch.fx.graph import Graph
from collections.abc import Callable
from typing import Any
import torch
from torch.fx._compatibility import compatibility
from torch.fx.graph_module import GraphModule
from torch.fx.node import Node
log: Logger
_LOGGER: Logger
@compatibility(is_backward_compatible=True)
class Partition:
    def __init__(self, name: str) -> None: ...
    def __repr__(self) -> str: ...
    name: str
    submod_name: str
    node_names: list[str]
    inputs: dict[str, None]
    outputs: dict[str, None]
    dependencies: dict[str, None]
    dependents: dict[str, None]
    graph: Graph
    environment: dict[Node, Node]
    targets: dict[str, Any]
def _get_attr_from_qualname(mod: torch.nn.Module, qualname: str) -> Any: ...
@compatibility(is_backward_compatible=True)
def split_module(
    m: GraphModule,
    root_m: torch.nn.Module,
    split_callback: Callable[[Node], int],
    qualname_map: dict[str, str] | None = None,
    keep_original_order: bool | None = False,
    keep_original_node_name: bool | None = False,
    keep_original_input_name: bool = True,
    *,
    partition_affix: str | None = None,
    tuple_return: bool = False,
) -> GraphModule: ...
def _decompose_size_nodes(m: GraphModule) -> None: ...
def _make_lite_graph_module(
    graph: torch.fx.graph.Graph,
    modules: dict[str, GraphModule] | None = None,
) -> GraphModule: ...
def _detect_dependencies(
    m: GraphModule,
    node_to_partition: dict[Node, int],
) -> tuple[dict[int, torch.fx.graph.Graph], dict[int, dict[str, Node]], dict[int, dict[str, Node]], list[int]]: ...
def _clone_nodes_into_partitions(
    m: GraphModule,
    partition_graphs: dict[int, torch.fx.graph.Graph],
    partition_inputs: dict[int, dict[str, Node]],
    partition_outputs: dict[int, dict[str, Node]],
    seen_partitions: list[int],
) -> dict[int, dict[Node, Node]]: ...
def _build_stitching_graph(
    m: GraphModule,
    partition_graphs: dict[int, torch.fx.graph.Graph],
    partition_inputs: dict[int, dict[str, Node]],
    partition_outputs: dict[int, dict[str, Node]],
    seen_partitions: list[int],
    partition_affix: str | None = None,
) -> GraphModule: ...
@compatibility(is_backward_compatible=False)
def split_module_simple(
    m: GraphModule,
    node_to_partition: dict[Node, int],
    *,
    partition_affix: str | None = None,
) -> GraphModule: ...
__all__ = ['Partition', 'split_module', 'split_module_simple']
