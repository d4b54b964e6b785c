# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch.fx as fx
from torch._C import DispatchKey
from torch._higher_order_ops.utils import register_fake
from torch._ops import HigherOrderOperator
from torch.utils._ordered_set import OrderedSet
class ControlDeps(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(self, additional_deps: Any, subgraph: Any, *args: Any, **kwargs: Any) -> Any: ...
control_deps: ControlDeps
@register_fake(control_deps)
def _(additional_deps: Any, subgraph: Any, *args: Any, **kwargs: Any) -> Any: ...
@control_deps.py_impl(DispatchKey.CompositeExplicitAutograd)
def control_deps_eager(additional_deps: Any, subgraph: Any, *args: Any, **kwargs: Any) -> Any: ...
@control_deps.py_impl(DispatchKey.Autograd)
def control_deps_autograd(
    additional_deps: Any,
    subgraph: Any,
    *args: Any,
    **kwargs: Any,
) -> Any: ...
def get_subgraph_name(gm: fx.GraphModule, name: Any) -> Any: ...
def _extract_unique_nodes(
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
) -> tuple[list[fx.Node], list[Any], Any]: ...
def preserve_node_ordering(
    graph: fx.Graph,
    additional_deps_map: dict[fx.Node, OrderedSet[fx.Node]],
    verbose: bool = False,
) -> None: ...
def _create_subgraph_for_node(
    graph: fx.Graph,
    node: fx.Node,
    additional_deps: Any = None,
) -> fx.GraphModule: ...
