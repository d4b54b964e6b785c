# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import logging
from typing import Any
from torch.fx import Graph, Node
log: logging.Logger
def create_joint_graph_node_information(
    joint_graph: Graph,
    recomputable_node_info: dict[str, int],
) -> dict[str, Any]: ...
def create_joint_graph_edges(joint_graph: Graph) -> list[tuple[str, str]]: ...
def create_activation_checkpointing_logging_structure_payload(
    joint_graph: Graph,
    joint_graph_node_information: dict[str, Any],
    joint_graph_edges: list[tuple[str, str]],
    all_recomputable_banned_nodes: list[Node],
    expected_runtime: float,
    saved_node_idxs: list[int],
    recomputable_node_idxs: list[int],
    memories_banned_nodes: list[int],
    normalized_memories_banned_nodes: list[float],
    runtimes_banned_nodes: list[float],
    min_cut_saved_values: list[Node],
    memory_budget: float,
    min_act_size: float,
    max_act_size: float,
    saved_values_act_size: float,
    more_aggressive_saved_values_mem_ratio: float,
    aggressive_recomputation_saved_values_mem_ratio: float,
) -> dict[str, Any]: ...
def create_structured_trace_for_min_cut_info(
    joint_graph: Graph,
    all_recomputable_banned_nodes: list[Node],
    saved_node_idxs: list[int],
    recomputable_node_idxs: list[int],
    expected_runtime: float,
    memories_banned_nodes: list[int],
    normalized_memories_banned_nodes: list[float],
    runtimes_banned_nodes: list[float],
    min_cut_saved_values: list[Node],
    memory_budget: float,
    min_act_size: float,
    max_act_size: float,
    saved_values_act_size: float,
    more_aggressive_saved_values_mem_ratio: float,
    aggressive_recomputation_saved_values_mem_ratio: float,
) -> None: ...
