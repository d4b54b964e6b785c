# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
import networkx as nx  # type: ignore[import-not-found, import-untyped]
from torch._functorch._activation_checkpointing.graph_info_provider import GraphInfoProvider
class KnapsackEvaluator:
    def __init__(self, graph_info_provider: GraphInfoProvider) -> None: ...
    def _get_backward_memory_from_topologically_sorted_graph(
        self,
        node_graph: nx.DiGraph,
        node_memories: dict[str, float],
        saved_nodes_set: set[str],
        peak_memory_after_forward_pass: float,
    ) -> list[tuple[float, str]]: ...
    def _validate_all_indexes_accounted_for_in_provided_output(
        self,
        saved_nodes_idxs: list[int],
        recomputable_node_idxs: list[int],
    ) -> None: ...
    def evaluate_knapsack_output(
        self,
        saved_nodes_idxs: list[int],
        recomputable_node_idxs: list[int],
        account_for_backward_pass: bool = False,
    ) -> dict[str, float]: ...
    def evaluate_distribution_of_results_for_knapsack_algo(
        self,
        knapsack_algo: Callable[[list[float], list[float], float], tuple[float, list[int], list[int]]],
        memory_budget_values: list[float],
    ) -> list[dict[str, float]]: ...
    def get_knee_point_memory_budget(
        self,
        knapsack_algo: Callable[[list[float], list[float], float], tuple[float, list[int], list[int]]],
        max_mem_budget: float = 0.1,
        min_mem_budget: float = 0.001,
        iterations: int = 100,
    ) -> float: ...
    _graph_info_provider: GraphInfoProvider
