# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from logging import Logger
import torch
from torch.fx._compatibility import compatibility
logger: Logger
def _compile_submod(
    gm: torch.fx.GraphModule,
    subgraph: str,
    subgraph_users: list[torch.fx.Node],
) -> torch.fx.GraphModule: ...
def _needs_inductor_compile(node: torch.fx.Node) -> bool: ...
def _compile_invoke_subgraph_nodes_with_inductor(
    gm: torch.fx.GraphModule,
) -> torch.fx.GraphModule: ...
def _recursive_compile_invoke_subgraph_nodes(gm: torch.fx.GraphModule) -> torch.fx.GraphModule: ...
@compatibility(is_backward_compatible=False)
def regional_inductor_invoke_subgraph(
    gm: torch.fx.GraphModule,
    *example_args: object,
) -> torch.fx.GraphModule: ...
__all__ = ['regional_inductor_invoke_subgraph']
