# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Callable
from types import TracebackType
from typing import TypeVar
from torch.fx import Graph, Node
from torch.fx._compatibility import compatibility
from torch.fx.graph_module import GraphModule
T = TypeVar('T')
@compatibility(is_backward_compatible=False)
class GraphTransformObserver:
    __pass_count: int = ...
    def __init__(
        self,
        gm: GraphModule,
        passname: str,
        subsystem: str | None = None,
        log_url: str | None = None,
    ) -> None: ...
    @classmethod
    def get_current_pass_count(cls) -> int: ...
    def apply_gm_pass(self, pass_fn: Callable[[GraphModule], T]) -> T | None: ...
    def apply_graph_pass(self, pass_fn: Callable[[Graph], T]) -> T | None: ...
    def _check_disable_pass(self) -> bool: ...
    def __enter__(self) -> GraphTransformObserver: ...
    def __exit__(
        self,
        type: type[BaseException] | None,
        value: BaseException | None,
        tb: TracebackType | None,
    ) -> None: ...
    def get_node_creation_hook(self) -> Callable[[Node], None]: ...
    def get_node_erase_hook(self) -> Callable[[Node], None]: ...
    def get_node_replace_hook(self) -> Callable[[Node, str, Node], None]: ...
    def get_deepcopy_hook(self) -> Callable[[GraphModule], None]: ...
    gm: GraphModule
    passname: str
    subsystem: str | None
    log_url: str | None
    active: bool
    erased_nodes: set[str]
    created_nodes: set[str]
    name_to_node: dict[str, Node]
    copied_gms: list[GraphModule]
    _node_creation_hook: Callable[[Node], None]
    _node_erase_hook: Callable[[Node], None]
    _node_replace_hook: Callable[[Node, str, Node], None]
    _deepcopy_hook: Callable[[GraphModule], None]
    input_dot_graph: Any
__all__ = ['GraphTransformObserver']
