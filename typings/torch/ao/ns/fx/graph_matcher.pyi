# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from torch._ops import _OpNamespace
import enum
from typing import Any
from torch.fx import GraphModule
from torch.fx.graph import Graph, Node
from torch.ao.ns.fx.ns_types import NSNodeTargetType, NSSubgraph
toq: _OpNamespace
def _get_output_nodes(g: Graph) -> list[Node]: ...
class _NSGraphMatchableSubgraphsIterator:
    def __init__(
        self,
        gm: GraphModule,
        non_matchable_functions: set[NSNodeTargetType],
        non_matchable_modules: set[NSNodeTargetType],
        non_matchable_methods: set[NSNodeTargetType],
    ) -> None: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> NSSubgraph: ...
    def _recursively_add_node_arg_to_stack(self, arg: Any) -> None: ...
    def _is_matchable(self, node: Node) -> bool: ...
    gm: GraphModule
    non_matchable_functions: set[NSNodeTargetType]
    non_matchable_modules: set[NSNodeTargetType]
    non_matchable_methods: set[NSNodeTargetType]
    seen_nodes: set[Node]
    stack: list[Node]
class GraphMatchingException(Exception): ...
class SubgraphTypeRelationship(enum.Enum):
    EQUAL = enum.auto()
    EQUAL_BUT_UKNOWN = enum.auto()
    RELATED_BUT_NOT_EQUAL = enum.auto()
    NOT_RELATED = enum.auto()
def _get_subgraph_relationship_type(
    subgraph_a: NSSubgraph,
    subgraph_b: NSSubgraph,
    gm_a: GraphModule,
    gm_b: GraphModule,
    type_a_related_to_b: set[tuple[NSNodeTargetType, NSNodeTargetType]],
) -> SubgraphTypeRelationship: ...
def _get_name_for_subgraph(
    subgraph_a: NSSubgraph,
    gm_a: GraphModule,
    base_name_to_sets_of_related_ops: dict[str, set[NSNodeTargetType]],
    existing_names: set[str],
) -> str: ...
def _get_node_target_type(node: Node, gm: GraphModule) -> NSNodeTargetType | None: ...
def get_matching_subgraph_pairs(
    gm_a: GraphModule,
    gm_b: GraphModule,
    base_name_to_sets_of_related_ops: dict[str, set[NSNodeTargetType]] | None = None,
    unmatchable_types_map: dict[str, set[NSNodeTargetType]] | None = None,
) -> dict[str, tuple[NSSubgraph, NSSubgraph]]: ...
