# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
import torch.fx as fx
_IN_PLACE_OPERATORS: frozenset[str]
def _computation_node_key(
    node: fx.Node,
    canonical_idx: dict[fx.Node, int],
) -> tuple[int, str, tuple[int, ...]]: ...
def _canonical_node_key(node: fx.Node, canonical_idx: dict[fx.Node, int]) -> object: ...
def _is_safe_to_reorder(node: fx.Node) -> bool: ...
def rename_nodes_to_canonical(
    graph: fx.Graph,
    skip_ops: frozenset[str] = ...,
) -> dict[str, str]: ...
def _sink_get_attr_nodes(order: list[fx.Node]) -> None: ...
def _group_getitem_nodes(order: list[fx.Node]) -> None: ...
def canonicalize_graph(
    graph: fx.Graph,
    canonical_key_fn: Callable[[fx.Node, dict[fx.Node, int]], object],
    is_safe_to_reorder: Callable[[fx.Node], bool],
    *,
    skip_rename_ops: frozenset[str] = ...,
    group_getitems: bool = False,
) -> dict[str, str]: ...
__all__ = ['canonicalize_graph', 'rename_nodes_to_canonical']
