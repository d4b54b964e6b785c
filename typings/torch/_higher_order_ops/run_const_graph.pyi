# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from typing import Any
import torch
from torch._C import DispatchKey
from torch._higher_order_ops.utils import register_fake
from torch._ops import HigherOrderOperator
from torch._subclasses.functional_tensor import BaseFunctionalizeAPI
from torch.fx.experimental.proxy_tensor import ProxyTorchDispatchMode
class RunConstGraph(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(self, graph: torch.fx.GraphModule, args: tuple[object, ...]) -> object: ...
run_const_graph: RunConstGraph
@run_const_graph.py_impl(ProxyTorchDispatchMode)
def run_const_graph_dispatch_mode(
    mode: ProxyTorchDispatchMode,
    graph: torch.fx.GraphModule,
    args: tuple[object, ...],
) -> object: ...
@run_const_graph.py_functionalize_impl
def run_const_graph_functional(
    ctx: BaseFunctionalizeAPI,
    graph: torch.fx.GraphModule,
    args: tuple[Any, ...],
) -> Any: ...
@register_fake(run_const_graph, skip_cache=True)
def run_const_graph_fake_tensor_mode(
    graph: torch.fx.GraphModule,
    args: tuple[object, ...],
) -> object: ...
@run_const_graph.py_impl(DispatchKey.CPU)
def run_const_graph_cpu(graph: torch.fx.GraphModule, args: tuple[object, ...]) -> object: ...
