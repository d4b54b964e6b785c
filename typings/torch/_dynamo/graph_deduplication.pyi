# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from logging import Logger
from collections.abc import Generator, Iterable
import torch
import torch.fx
from torch.utils._ordered_set import OrderedSet
from torch._dynamo.graph_region_tracker import Node, Region
UsageIndex = tuple[int, int]
log: Logger
last_node_to_additional_deps: dict[Node, OrderedSet[Node]] | None
def apply_graph_deduplication(output_graph: Any) -> dict[str, torch.fx.GraphModule]: ...
def _replace_region_with_subgraph(
    graph: torch.fx.Graph,
    region: Region,
    get_subgraph_node: Node,
    external_node_usages: Iterable[OrderedSet[UsageIndex]],
    node_usage_to_tuple_elems: dict[UsageIndex, OrderedSet[int]],
    ind_to_tuple_spec: dict[int, dict[tuple[int, ...], int]],
    inds_with_external_users: list[int],
    subgraph_name: str,
    node_to_additional_deps: dict[Node, OrderedSet[Node]],
    node_to_mutated_arg_positions: dict[Node, OrderedSet[int]],
) -> None: ...
def _get_external_inputs(region: Region) -> dict[Node, OrderedSet[UsageIndex]]: ...
def _get_all_output_indices(regions: list[Region]) -> list[int]: ...
def _get_inds_with_external_users(region: Region, inds_unique: set[int]) -> None: ...
def _create_subgraph(
    region: Region,
    inds_with_external_users: list[int],
) -> tuple[torch.fx.Graph, list[OrderedSet[UsageIndex]], dict[UsageIndex, OrderedSet[int]], dict[int, dict[tuple[int, ...], int]]]: ...
def _stable_topological_sort_impl(
    graph: torch.fx.Graph,
    node_to_additional_deps: dict[Node, OrderedSet[Node]],
    do_sort: bool = True,
    region: OrderedSet[Node] | None = None,
) -> bool: ...
def _stable_topological_sort(
    graph: torch.fx.Graph,
    node_to_additional_deps: dict[Node, OrderedSet[Node]],
) -> None: ...
def _stable_topological_sort_region(graph: torch.fx.Graph, region: OrderedSet[Node]) -> None: ...
def _has_cycle(
    graph: torch.fx.Graph,
    node_to_additional_deps: dict[Node, OrderedSet[Node]],
) -> bool: ...
def _populate_additional_deps(
    graph: torch.fx.Graph,
    node_to_mutated_arg_positions: dict[Node, OrderedSet[int]],
) -> dict[Node, OrderedSet[Node]]: ...
def _add_global_state_dependencies(
    graph: torch.fx.Graph,
    node_to_additional_deps: dict[Node, OrderedSet[Node]],
) -> None: ...
def _add_mutation_dependencies(
    node_to_mutated_arg_positions: dict[Node, OrderedSet[int]],
    node_to_additional_deps: dict[Node, OrderedSet[Node]],
) -> None: ...
def _has_aliasing(
    region: Region,
    inputs: list[Node],
    inds_with_external_users: list[int],
    flattened_getitem_nodes: OrderedSet[Node],
) -> bool: ...
def _is_tuple_node(node: Node) -> bool: ...
def _get_children_getitems(node: Node) -> Generator[Node, None, None]: ...
def _get_flattened_node_indices(node: Node, region: Region) -> OrderedSet[int]: ...
def _create_getitem_nodes(
    node: Node,
    subgraph_tuple_node: Node,
    subgraph: torch.fx.Graph,
) -> tuple[list[Node], dict[tuple[int, ...], int]]: ...
def _replace_tuple_outputs(
    node: Node,
    output_index: int,
    tuple_spec: dict[tuple[int, ...], int],
    invoke_subgraph_node: Node,
    graph: torch.fx.Graph,
) -> OrderedSet[Node]: ...
