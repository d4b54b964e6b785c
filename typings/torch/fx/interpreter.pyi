# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from logging import Logger
from torch.nn.modules.module import Module
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
import torch
from torch.fx._compatibility import compatibility
from torch.fx.graph import Graph
from torch.fx.graph_module import GraphModule
from torch.fx.node import Argument, Node, Target
from torch.fx.proxy import Proxy
log: Logger
def _format_fx_node(n: Node) -> str: ...
@compatibility(is_backward_compatible=True)
class Interpreter:
    @compatibility(is_backward_compatible=True)
    def __init__(
        self,
        module: torch.nn.Module,
        garbage_collect_values: bool = True,
        graph: Graph | None = None,
    ) -> None: ...
    @compatibility(is_backward_compatible=True)
    def run(
        self,
        *args: Any,
        initial_env: dict[Node, Any] | None = None,
        enable_io_processing: bool = True,
    ) -> Any: ...
    @compatibility(is_backward_compatible=True)
    def boxed_run(self, args_list: list[Any]) -> Any: ...
    @contextmanager
    def _set_current_node(self, node: Node) -> Iterator[None]: ...
    @compatibility(is_backward_compatible=True)
    def run_node(self, n: Node) -> Any: ...
    @compatibility(is_backward_compatible=True)
    def placeholder(
        self,
        target: Target,
        args: tuple[Argument, ...],
        kwargs: dict[str, Any],
    ) -> Any: ...
    @compatibility(is_backward_compatible=True)
    def get_attr(
        self,
        target: Target,
        args: tuple[Argument, ...],
        kwargs: dict[str, Any],
    ) -> Any: ...
    @compatibility(is_backward_compatible=True)
    def call_function(
        self,
        target: Target,
        args: tuple[Argument, ...],
        kwargs: dict[str, Any],
    ) -> Any: ...
    @compatibility(is_backward_compatible=True)
    def call_method(
        self,
        target: Target,
        args: tuple[Argument, ...],
        kwargs: dict[str, Any],
    ) -> Any: ...
    @compatibility(is_backward_compatible=True)
    def call_module(
        self,
        target: Target,
        args: tuple[Argument, ...],
        kwargs: dict[str, Any],
    ) -> Any: ...
    @compatibility(is_backward_compatible=True)
    def output(self, target: Target, args: tuple[Argument, ...], kwargs: dict[str, Any]) -> Any: ...
    @compatibility(is_backward_compatible=True)
    def fetch_attr(self, target: str) -> Any: ...
    @compatibility(is_backward_compatible=True)
    def fetch_args_kwargs_from_env(self, n: Node) -> tuple[tuple[Any, ...], dict[str, Any]]: ...
    @compatibility(is_backward_compatible=True)
    def map_nodes_to_values(self, args: Argument, n: Node) -> Argument: ...
    module: Module | Any
    submodules: dict[Any, Any]
    graph: Graph | Any
    env: dict[Node, Any]
    name: str | Any
    garbage_collect_values: bool
    extra_traceback: bool
    user_to_last_uses: dict[Node, list[Node]]
    args_iter: Iterator[Any]
@compatibility(is_backward_compatible=True)
class Transformer(Interpreter):
    @compatibility(is_backward_compatible=True)
    def __init__(self, module: GraphModule) -> None: ...
    @compatibility(is_backward_compatible=True)
    def placeholder(
        self,
        target: Target,
        args: tuple[Argument, ...],
        kwargs: dict[str, Any],
    ) -> Proxy: ...
    @compatibility(is_backward_compatible=True)
    def get_attr(
        self,
        target: Target,
        args: tuple[Argument, ...],
        kwargs: dict[str, Any],
    ) -> Proxy: ...
    @compatibility(is_backward_compatible=True)
    def call_module(
        self,
        target: Target,
        args: tuple[Argument, ...],
        kwargs: dict[str, Any],
    ) -> Any: ...
    @compatibility(is_backward_compatible=True)
    def call_function(
        self,
        target: Target,
        args: tuple[Argument, ...],
        kwargs: dict[str, Any],
    ) -> Any: ...
    @compatibility(is_backward_compatible=True)
    def transform(self) -> GraphModule: ...
    new_graph: Graph
    tracer: Any
__all__ = ['Interpreter', 'Transformer']
