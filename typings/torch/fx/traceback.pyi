# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import _local
from logging import Logger
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum
from typing import Any, Optional, ParamSpec, TypeVar, Union
from torch.fx._compatibility import compatibility
from torch.fx.graph import Graph
from torch.fx.graph_module import GraphModule
from torch.fx.node import Node
_P = ParamSpec('_P')
_R = TypeVar('_R')
log: Logger
current_meta: dict[str, Any]
current_replay_node: Node | None
_regional_inductor_subgraph_name_tls: _local
should_preserve_node_meta: bool
_should_preserve_node_meta: bool
GRADIENT_ACC_SPECIAL_STACK: str
_FX_METADATA_REGISTRY: dict[str, dict[str, Any]]
def _register_fx_metadata(module_name: str, metadata: dict[str, Any]) -> None: ...
@compatibility(is_backward_compatible=False)
class NodeSourceAction(Enum):
    CREATE = 'create'
    REPLACE = 'replace'
@compatibility(is_backward_compatible=False)
class NodeSource:
    class NodeInfo:
        def __init__(self, name: str, target: str, graph_id: int) -> None: ...
        name: str
        target: str
        graph_id: int
    pass_name: str
    action: list[NodeSourceAction]
    from_node: list[NodeSource]
    node_info: Optional[NodeInfo]
    _dict: dict[str, Any] | None
    _action_string: str | None
    def __init__(
        self,
        node: Node | None,
        pass_name: str = '',
        action: Union[NodeSourceAction, list[NodeSourceAction]] | None = None,
    ) -> None: ...
    @property
    def name(self) -> str: ...
    @property
    def target(self) -> str: ...
    @property
    def graph_id(self) -> int: ...
    def __repr__(self) -> str: ...
    def _get_action_string(self) -> str: ...
    def print_readable(self, indent: int = 0) -> str: ...
    def to_dict(self) -> dict[str, Any]: ...
    def __eq__(self, other: object) -> bool: ...
    def __hash__(self) -> int: ...
    @classmethod
    def _from_dict(cls, d: dict[str, Any] | None) -> Optional[NodeSource]: ...
@compatibility(is_backward_compatible=False)
@contextmanager
def preserve_node_meta(enable: bool = True) -> Iterator[None]: ...
@contextmanager
def _preserve_node_seq_nr(preserve_seq_nr: bool = True) -> Iterator[None]: ...
@compatibility(is_backward_compatible=False)
def set_stack_trace(stack: list[str]) -> None: ...
@compatibility(is_backward_compatible=False)
@contextmanager
def annotate(annotation_dict: dict[str, Any]) -> Iterator[None]: ...
MEMORY_BUDGET_ANNOTATION_KEY: str
def _get_memory_budget_annotation(node: Node) -> float | None: ...
@compatibility(is_backward_compatible=False)
def annotate_fn(
    annotation_dict: dict[str, Any],
) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]: ...
@contextmanager
def _set_autograd_backward(enable: bool = True) -> Iterator[None]: ...
@compatibility(is_backward_compatible=False)
def _mark_autograd_backward() -> None: ...
@compatibility(is_backward_compatible=False)
def _reset_autograd_backward() -> None: ...
@compatibility(is_backward_compatible=False)
def set_grad_fn_seq_nr(seq_nr: int) -> None: ...
@compatibility(is_backward_compatible=False)
def reset_grad_fn_seq_nr() -> None: ...
@compatibility(is_backward_compatible=False)
def format_stack() -> list[str]: ...
@compatibility(is_backward_compatible=False)
def has_preserved_node_meta() -> bool: ...
def _is_preserving_node_seq_nr() -> bool: ...
@compatibility(is_backward_compatible=False)
@contextmanager
def set_current_meta(node: Node, pass_name: str = '') -> Iterator[None]: ...
@compatibility(is_backward_compatible=False)
def get_current_meta() -> dict[str, Any]: ...
@compatibility(is_backward_compatible=False)
@contextmanager
def set_current_replay_node(node: Node | None) -> Iterator[None]: ...
@compatibility(is_backward_compatible=False)
def get_current_replay_node() -> Node | None: ...
@compatibility(is_backward_compatible=False)
@contextmanager
def _set_regional_inductor_subgraph_name(name: str | None) -> Iterator[None]: ...
@compatibility(is_backward_compatible=False)
def _get_regional_inductor_subgraph_name() -> str | None: ...
@compatibility(is_backward_compatible=False)
def get_graph_provenance_json(graph: Graph) -> dict[str, Any]: ...
def _get_custom_metadata(gm: GraphModule) -> str: ...
def _get_ordered_seq_nr_groups(gm: GraphModule | list[GraphModule]) -> list[list[str]]: ...
__all__ = [
    'annotate',
    'annotate_fn',
    'preserve_node_meta',
    'has_preserved_node_meta',
    'set_stack_trace',
    'set_grad_fn_seq_nr',
    'reset_grad_fn_seq_nr',
    'format_stack',
    'set_current_meta',
    'get_current_meta',
    'NodeSource',
    'NodeSourceAction',
    'get_graph_provenance_json',
    'set_current_replay_node',
    'get_current_replay_node',
]
