# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.fx._compatibility import compatibility
from torch.fx.graph import Graph
from torch.fx.graph_module import GraphModule
from torch.nn import Module
@compatibility(is_backward_compatible=False)
class HolderModule(Module):
    def __init__(self, d: dict[str, Module | None]) -> None: ...
@compatibility(is_backward_compatible=False)
def lift_subgraph_as_module(
    gm: GraphModule,
    subgraph: Graph,
    comp_name: str = '',
    class_name: str = 'GraphModule',
) -> tuple[GraphModule, dict[str, str]]: ...
@compatibility(is_backward_compatible=False)
def compare_graphs(left: Graph, right: Graph) -> bool: ...
__all__ = ['HolderModule', 'lift_subgraph_as_module', 'compare_graphs']
