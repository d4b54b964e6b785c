# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from torch.fx.graph_module import GraphModule
from collections.abc import Callable
from typing import Any
import torch.fx
class FoldedGraphModule(torch.fx.GraphModule):
    def __init__(
        self,
        root: torch.nn.Module,
        graph: torch.fx.Graph,
        const_subgraph: torch.fx.Graph | None = None,
        fx_const_folded_attrs_name: str | None = None,
        device_for_folded_attrs: str = 'cuda',
    ) -> None: ...
    def __call__(self, *args: object, **kwargs: object) -> Any: ...
    def run_folding(self) -> None: ...
    const_subgraph_module: None | GraphModule
    has_folding_been_run: bool
    fx_const_folded_attrs_name: str | None
    device_for_folded_attrs: str
def _inline_module(
    gm: torch.fx.GraphModule,
    inline_mod_name: str,
    run_dce: bool = True,
    is_impure_node: Callable[[torch.fx.Node], bool] | None = None,
) -> dict[torch.fx.Node, torch.fx.Node]: ...
def get_unique_attr_name_in_module(mod_traced: torch.fx.GraphModule, name: str) -> str: ...
def split_const_subgraphs(
    module: torch.nn.Module | torch.fx.GraphModule,
    skip_folding_node_fn: Callable[[torch.fx.Node], bool] | None = None,
    device_for_folded_attrs: str = 'cpu',
    is_impure_node: Callable[[torch.fx.Node], bool] | None = None,
) -> FoldedGraphModule: ...
__all__ = ['FoldedGraphModule', 'get_unique_attr_name_in_module', 'split_const_subgraphs']
