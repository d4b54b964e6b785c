# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import logging
from dataclasses import dataclass, field
from typing import Any
from torch.fx import Graph, Node
from torch.fx._compatibility import compatibility
def _init_logger() -> logging.Logger: ...
logger: Logger
@compatibility(is_backward_compatible=False)
@dataclass
class InternalMatch:
    anchors: list[Node]
    nodes_map: dict[Node, Node] = field(default_factory=dict)
    placeholder_nodes: list[Node] = field(default_factory=list)
    returning_nodes: list[Node] = field(default_factory=list)
    name_node_map: dict[str, Node] = field(default_factory=dict)
    def __copy__(self) -> InternalMatch: ...
@compatibility(is_backward_compatible=False)
class SubgraphMatcher:
    def __init__(
        self,
        pattern: Graph,
        match_output: bool = False,
        match_placeholder: bool = False,
        remove_overlapping_matches: bool = True,
        ignore_literals: bool = False,
    ) -> None: ...
    def _match_attributes(self, pn: Node, gn: Node) -> bool: ...
    def _nodes_are_equal(self, pn: Node, gn: Node, node_name_match: str = '') -> bool: ...
    def _is_contained(self, nodes_map: dict[Node, Node]) -> bool: ...
    def _remove_overlapping_matches(self, matches: list[InternalMatch]) -> list[InternalMatch]: ...
    def _match_literals(self, pn: Any, gn: Any, match: InternalMatch) -> bool: ...
    def _match_nodes(
        self,
        pn: Node,
        gn: Node,
        match: InternalMatch,
        node_name_match: str = '',
    ) -> bool: ...
    def match(self, graph: Graph, node_name_match: str = '') -> list[InternalMatch]: ...
    pattern: Graph
    match_output: bool
    match_placeholder: bool
    remove_overlapping_matches: bool
    ignore_literals: bool
    pattern_placeholder_nodes: list[Any]
    pattern_returning_nodes: list[Node]
    pattern_anchors: list[Node]
__all__ = ['SubgraphMatcher', 'InternalMatch']
