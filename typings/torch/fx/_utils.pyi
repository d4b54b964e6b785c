# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from typing import Any
import torch
from torch._logging import LazyString
def lazy_format_graph_code(
    name: str,
    gm: torch.fx.GraphModule,
    maybe_id: int | None = None,
    **kwargs: Any,
) -> LazyString: ...
def _format_graph_code(name: str, filename: str, graph_str: str) -> str: ...
def first_call_function_nn_module_stack(graph: torch.fx.Graph) -> dict[str, Any] | None: ...
def get_node_context(node: torch.fx.Node, num_nodes: int = 2) -> str: ...
