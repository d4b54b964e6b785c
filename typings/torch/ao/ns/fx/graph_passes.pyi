# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
import torch
from torch.fx import GraphModule
from torch.fx.graph import Graph, Node
from torch.ao.ns.fx.ns_types import NSNodeTargetType, NSSubgraph
def _maybe_get_fqn(node: Node, gm: GraphModule) -> str | None: ...
def _insert_logger_after_node(
    node: Node,
    gm: GraphModule,
    logger_cls: Callable[..., Any],
    logger_node_name_suffix: str,
    ref_node_name: str,
    model_name: str,
    ref_name: str,
    ref_node_target_type: str,
    results_type: str,
    index_within_arg: int,
    index_of_arg: int,
    fqn: str | None,
) -> Node: ...
def add_loggers_to_model(
    gm: GraphModule,
    node_to_instrument_inputs_to_ref_node_name: dict[Node, tuple[str, str]],
    node_to_instrument_outputs_to_ref_node_name: dict[Node, tuple[str, str]],
    logger_cls: Callable[..., Any],
    model_name: str,
) -> GraphModule: ...
def _insert_quantize_per_tensor_node(
    prev_node_c: Node,
    node_a: Node,
    gm_b: GraphModule,
    graph_c: Graph,
    scale: torch.Tensor | float,
    zero_point: torch.Tensor | int,
    dtype_cast_name: str,
) -> Node: ...
def _insert_dtype_cast_after_node(
    node_a: Node,
    node_c: Node,
    prev_node_c: Node | list[Node],
    gm_a: GraphModule,
    gm_b: GraphModule,
    graph_c: Graph,
    node_name_prefix: str,
    logger_cls: Callable[..., Any],
    node_type_to_io_type_map: dict[str, set[NSNodeTargetType]],
) -> Node | list[Node]: ...
def _copy_node_from_a_to_c(
    node_a: Node,
    gm_a: GraphModule,
    gm_b: GraphModule,
    graph_c: Graph,
) -> Node: ...
def _can_insert_copy_of_subgraph_a(
    subgraph_a: NSSubgraph,
    gm_a: GraphModule,
    num_non_param_args_node_a: int,
) -> bool: ...
def _insert_copy_of_subgraph_a_after_input_node_c(
    input_node_c: Node | list[Node],
    input_node_c_2: Node | list[Node] | None,
    subgraph_a: NSSubgraph,
    gm_a: GraphModule,
    gm_b: GraphModule,
    node_name_prefix: str,
) -> Node: ...
def _insert_copy_of_node_a_after_input_node_c(
    input_node_c: Node | list[Node],
    input_node_c_2: Node | list[Node] | None,
    node_a: Node,
    gm_a: GraphModule,
    gm_b: GraphModule,
    node_name_prefix: str,
) -> Node: ...
def create_a_shadows_b(
    name_a: str,
    gm_a: GraphModule,
    name_b: str,
    gm_b: GraphModule,
    matched_subgraph_pairs: dict[str, tuple[NSSubgraph, NSSubgraph]],
    logger_cls: Callable[..., Any],
    should_log_inputs: bool,
    node_type_to_io_type_map: dict[str, set[NSNodeTargetType]] | None = None,
) -> GraphModule: ...
