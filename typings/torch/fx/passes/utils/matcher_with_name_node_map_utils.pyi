# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.fx import Graph, GraphModule, Node
from torch.fx._compatibility import compatibility
from torch.fx.passes.utils.matcher_utils import InternalMatch as InternalMatch, SubgraphMatcher
def _split_to_graph_and_name_node_map(gm: GraphModule) -> tuple[GraphModule, dict[str, Node]]: ...
@compatibility(is_backward_compatible=False)
class SubgraphMatcherWithNameNodeMap(SubgraphMatcher):
    def __init__(
        self,
        pattern_gm: GraphModule,
        match_output: bool = False,
        match_placeholder: bool = False,
        remove_overlapping_matches: bool = True,
        ignore_literals: bool = False,
    ) -> None: ...
    def match(self, graph: Graph, node_name_match: str = '') -> list[InternalMatch]: ...
    name_node_map: dict[str, Node]
__all__ = ['SubgraphMatcherWithNameNodeMap']
