# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from builtins import function
from collections.abc import Callable
from typing import Any
import torch
import torch.fx
from torch.ao.ns.fx.ns_types import NSResultsType
from torch.ao.quantization import QConfigMapping
from torch.ao.quantization.fx.match_utils import _MatchResult
from torch.ao.quantization.qconfig import QConfigAny
from torch.fx import GraphModule, Node
SHADOW_NODE_NAME_PREFIX: str
SHADOW_WRAPPER_NODE_NAME_PREFIX: str
BINARY_FUNCTIONS: set[function]
def _get_attr_name(subgraph_idx: Any, subgraph_candidate_idx: Any) -> str: ...
def _get_attr_wrapper_name(subgraph_idx: Any, subgraph_candidate_idx: Any) -> str: ...
class OutputProp:
    def __init__(self, mod: Any) -> None: ...
    def propagate(self, *args: Any) -> None: ...
    mod: Any
    graph: Any
    modules: dict[Any, Any]
def _get_dedup_subgraphs(matches: dict[str, _MatchResult]) -> dict[str, list[Node]]: ...
def _get_logger_for_subgraph(
    model: GraphModule,
    first_node: Node,
    last_node: Node,
    subgraph_idx: int,
    subgraph_candidate_idx: int,
    qconfig_str: str,
    logger_cls: Callable[..., Any],
    fqn: str | None,
) -> torch.nn.Module: ...
def create_submodule_from_subgraph(
    model: torch.nn.Module,
    first_node: Node,
    last_node: Node,
) -> GraphModule: ...
def create_one_transformed_and_logged_copy_of_subgraph(
    mt: GraphModule,
    subgraph_idx: int,
    subgraph_candidate_idx: int,
    first_node: Node,
    last_node: Node,
    fqn: str | None,
    list_of_node_name_to_qconfig: list[dict[str, QConfigAny]],
    example_inputs: Any,
    last_added_shadow_node_list: list[Node | None],
    custom_prepare_fn: Callable[..., Any] | None = None,
    custom_prepare_kwargs: dict[str, Any] | None = None,
) -> None: ...
def create_n_transformed_and_logged_copies_of_subgraph(
    mt: GraphModule,
    subgraph_idx: int,
    match_name: str,
    nodes_in_this_subgraph: list[Any],
    qconfig_mappings: list[QConfigMapping],
    list_of_node_name_to_qconfig: list[dict[str, QConfigAny]],
    custom_prepare_fn: Callable[..., Any] | None = None,
    custom_prepare_kwargs: dict[str, Any] | None = None,
) -> None: ...
def create_add_loggers_graph(
    model: GraphModule,
    subgraphs_dedup: dict[str, list[Node]],
    qconfig_mapping: QConfigMapping,
    node_name_to_qconfig: dict[str, QConfigAny],
) -> None: ...
def _get_weight_info_from_shadow_wrapper(shadow_wrapper: torch.nn.Module) -> Any: ...
def extract_weight_comparison(m: GraphModule) -> NSResultsType: ...
def group_results_by_subgraph(results: NSResultsType) -> Any: ...
def create_results_comparison(results_grouped: Any) -> Any: ...
def print_n_shadows_summary(results_comparison: Any) -> None: ...
