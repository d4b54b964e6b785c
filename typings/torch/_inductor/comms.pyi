# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from dataclasses import dataclass
from typing import Any
from torch.utils._ordered_set import OrderedSet
from torch._inductor.ir import IRNode, Operation
from torch._inductor.memory import FreeableInputBuffer, SNodeMemory
log: Logger
overlap_log: Logger
from torch._inductor.scheduler import BaseSchedulerNode
def align_runtime_estimations_across_all_distributed_ranks(
    snodes: list[BaseSchedulerNode],
) -> None: ...
def sink_waits(snodes: list[BaseSchedulerNode]) -> list[BaseSchedulerNode]: ...
def raise_comms(snodes: list[BaseSchedulerNode]) -> list[BaseSchedulerNode]: ...
def reorder_compute_for_overlap(snodes: list[BaseSchedulerNode]) -> list[BaseSchedulerNode]: ...
def reorder_communication_preserving_peak_memory(
    snodes: list[BaseSchedulerNode],
) -> list[BaseSchedulerNode]: ...
@dataclass
class ReorderInfo:
    limiting_factor: str = 'None'
    moves: int = 0
    grouped: int = 0
    grouped_info: str = ''
    comm_time: float = -1.0
    comp_time: float = -1.0
    initial_exposed: float = -1.0
    final_exposed: float = -1.0
    overlap_info: str = 'None'
    @property
    def improvement(self) -> Any: ...
def is_gemm_like(node: IRNode | Operation | None) -> bool: ...
def contains_gemm_like(snode: BaseSchedulerNode) -> bool: ...
def _temp_group_visit_leaves(snode: BaseSchedulerNode, fn: Any) -> None: ...
def _group_name(snode: Any, with_bufs: Any = False) -> str: ...
def _is_fake_dep(d: Any) -> Any: ...
def _group_names(gns: list[BaseSchedulerNode]) -> str: ...
def _initialize_memory_tracking(
    snodes: Any,
    graph_inputs: Any = None,
    graph_outputs: Any = None,
) -> tuple[Any, Any, Any, Any, dict[str, FreeableInputBuffer], dict[BaseSchedulerNode, OrderedSet]]: ...
def _initialize_double_linked_list(
    snodes: list[BaseSchedulerNode],
) -> tuple[dict[BaseSchedulerNode, BaseSchedulerNode | None], dict[BaseSchedulerNode, BaseSchedulerNode | None], BaseSchedulerNode]: ...
def _build_candidate_buffer_map(
    buf_to_snode_last_use: dict[Any, Any],
) -> dict[BaseSchedulerNode, OrderedSet]: ...
def _precompute_node_output_sets(
    snodes: list[BaseSchedulerNode],
) -> dict[BaseSchedulerNode, OrderedSet[str]]: ...
def _op_runtime_estimate_mult(snode: Any) -> Any: ...
def is_async_collective(snode: Any) -> bool: ...
def contains_async_collective(snode: Any) -> bool: ...
def _group_nodes_from_linked_list(
    head: BaseSchedulerNode | None,
    tail: BaseSchedulerNode | None,
    next_dict: dict[BaseSchedulerNode, BaseSchedulerNode | None],
) -> list[BaseSchedulerNode]: ...
def _is_corresponding_collective_wait(
    collective_snode: BaseSchedulerNode,
    wait_snode: BaseSchedulerNode,
    node_output_sets: dict[BaseSchedulerNode, frozenset[str]],
    node_dep_sets: dict[BaseSchedulerNode, frozenset[str]],
) -> bool: ...
def _coll_exposed_communication_time(
    collective_snode: BaseSchedulerNode,
    next_dict: dict[BaseSchedulerNode, BaseSchedulerNode | None],
    runtimes: dict[BaseSchedulerNode, float],
    node_output_sets: dict[BaseSchedulerNode, frozenset[str]],
    node_dep_sets: dict[BaseSchedulerNode, frozenset[str]],
) -> tuple[float, float, str]: ...
def _wait_exposed_communication_time(
    wait_snode: BaseSchedulerNode,
    head: BaseSchedulerNode,
    prev_dict: dict[BaseSchedulerNode, BaseSchedulerNode | None],
    runtimes: dict[BaseSchedulerNode, float],
    node_output_sets: dict[BaseSchedulerNode, frozenset[str]],
    node_dep_sets: dict[BaseSchedulerNode, frozenset[str]],
) -> tuple[float, float, str]: ...
def _perform_double_linked_list_swap(
    candidate: BaseSchedulerNode,
    group_head: BaseSchedulerNode,
    group_tail: BaseSchedulerNode,
    prev_dict: dict[BaseSchedulerNode, BaseSchedulerNode | None],
    next_dict: dict[BaseSchedulerNode, BaseSchedulerNode | None],
    head: BaseSchedulerNode,
) -> BaseSchedulerNode: ...
def _calculate_potential_peak_memory_reorder(
    candidate: BaseSchedulerNode,
    gns: list[BaseSchedulerNode],
    group_tail: BaseSchedulerNode,
    group_peak_memory: int,
    candidate_delta_mem: int,
    candidate_allocfree: SNodeMemory,
    group_n_to_bufs_after_swap_dealloc_by_candidate: dict[Any, Any],
    curr_memory: dict[Any, Any],
) -> tuple[int, dict[BaseSchedulerNode, int]]: ...
def _update_memory_tracking_after_swap_reorder(
    candidate: BaseSchedulerNode,
    gns: list[BaseSchedulerNode],
    group_tail: BaseSchedulerNode,
    candidate_delta_mem: int,
    candidate_allocfree: SNodeMemory,
    group_n_to_bufs_after_swap_dealloc_by_candidate: dict[Any, Any],
    post_alloc_update: dict[BaseSchedulerNode, int],
    curr_memory: dict[Any, Any],
    buf_to_snode_last_use: dict[Any, Any],
    snodes_allocfree: dict[Any, Any],
) -> None: ...
def _find_buffers_with_changed_last_use(
    candidate: BaseSchedulerNode,
    gns: list[BaseSchedulerNode],
    buf_to_snode_last_use: dict[Any, Any],
    candidate_buffer_map: dict[BaseSchedulerNode, OrderedSet],
) -> dict[BaseSchedulerNode, list[FreeableInputBuffer | Any]]: ...
def _is_node_groupable_for_reorder(candidate: BaseSchedulerNode) -> tuple[bool, str | None]: ...
def _format_and_log_reordering_stats(
    stats: dict[BaseSchedulerNode, ReorderInfo],
    head: BaseSchedulerNode,
    next_dict: dict[BaseSchedulerNode, BaseSchedulerNode | None],
    original_snodes_num: int,
    peak_memory: int,
    name_to_freeable_input_buf: dict[Any, Any],
    graph_outputs: OrderedSet[str],
) -> list[BaseSchedulerNode]: ...
def _reorder_communication_preserving_peak_memory_internal(
    snodes: list[BaseSchedulerNode],
) -> tuple[list[BaseSchedulerNode], dict[BaseSchedulerNode, ReorderInfo]]: ...
def _schedule_for_comm(
    snodes: list[BaseSchedulerNode],
    raise_comms: bool,
    sink_waits: bool,
    reorder_for_overlap: bool,
) -> list[BaseSchedulerNode]: ...
def decide_global_ordering_of_comms(
    nodes: list[BaseSchedulerNode],
    name_to_buf: Any,
    name_to_fused_node: Any,
) -> list[BaseSchedulerNode]: ...
@dataclass
class SinkWaitInfo:
    grouped: int = 0
    grouped_info: str = ''
    moves: int = 0
    moves_info: str = ''
    limiting_factor: str = 'None'
    comm_time: float = -1.0
    comp_time: float = -1.0
    initial_exposed: float = -1.0
    final_exposed: float = -1.0
    overlap_info: str = 'None'
    @property
    def improvement(self) -> Any: ...
def _is_node_groupable_for_sink_waits(candidate: BaseSchedulerNode) -> tuple[bool, str | None]: ...
def _update_memory_tracking_after_swap_sink_waits(
    candidate: BaseSchedulerNode,
    gns: list[BaseSchedulerNode],
    candidate_delta_mem: int,
    candidate_allocfree: SNodeMemory,
    group_n_to_bufs_after_swap_dealloc_instead_of_candidate: dict[Any, Any],
    post_alloc_update: dict[BaseSchedulerNode, int],
    size_free_delta_update: dict[BaseSchedulerNode, int],
    curr_memory: dict[Any, Any],
    snodes_allocfree: dict[Any, Any],
) -> None: ...
def _calculate_potential_peak_memory_sink_waits(
    candidate: BaseSchedulerNode,
    gns: list[BaseSchedulerNode],
    group_head: BaseSchedulerNode,
    group_peak_memory: int,
    candidate_delta_mem: int,
    candidate_allocfree: SNodeMemory,
    group_n_to_bufs_after_swap_dealloc_instead_of_candidate: dict[Any, Any],
    curr_memory: dict[Any, Any],
    snodes_allocfree: dict[Any, Any],
) -> tuple[int, dict[BaseSchedulerNode, int], dict[BaseSchedulerNode, int]]: ...
def _perform_double_linked_list_swap_sink_waits(
    candidate: BaseSchedulerNode,
    group_head: BaseSchedulerNode,
    group_tail: BaseSchedulerNode,
    prev_dict: dict[BaseSchedulerNode, BaseSchedulerNode | None],
    next_dict: dict[BaseSchedulerNode, BaseSchedulerNode | None],
    head: BaseSchedulerNode,
) -> BaseSchedulerNode: ...
def _format_and_log_sink_waits_stats(
    stats: dict[BaseSchedulerNode, SinkWaitInfo],
    head: BaseSchedulerNode,
    next_dict: dict[BaseSchedulerNode, BaseSchedulerNode | None],
    original_snodes_num: int,
    peak_memory: int,
    name_to_freeable_input_buf: dict[Any, Any],
    graph_outputs: OrderedSet[str],
) -> list[BaseSchedulerNode]: ...
def _find_buffers_with_changed_last_use_sink_waits(
    candidate: BaseSchedulerNode,
    gns: list[BaseSchedulerNode],
    buf_to_snode_last_use: dict[Any, Any],
    candidate_buffer_map: dict[BaseSchedulerNode, OrderedSet],
) -> dict[BaseSchedulerNode, list[FreeableInputBuffer | Any]]: ...
def _sink_waits_iterative_internal(
    snodes: list[BaseSchedulerNode],
) -> tuple[list[BaseSchedulerNode], dict[BaseSchedulerNode, SinkWaitInfo]]: ...
def sink_waits_iterative(snodes: list[BaseSchedulerNode]) -> list[BaseSchedulerNode]: ...
def estimate_op_runtime(snode: BaseSchedulerNode) -> float: ...
def node_summary(snode: Any) -> str: ...
def visualize_overlap(order: Any) -> None: ...
def simple_overlap(snodes: list[BaseSchedulerNode]) -> list[BaseSchedulerNode]: ...
def reorder_compute_and_comm_for_overlap(
    snodes: list[BaseSchedulerNode],
) -> list[BaseSchedulerNode]: ...
