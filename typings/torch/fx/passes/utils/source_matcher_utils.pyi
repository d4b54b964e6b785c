# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from torch.fx._compatibility import compatibility
from torch.fx.graph import Graph
from torch.fx.node import Node
def _init_logger() -> logging.Logger: ...
logger: Logger
@compatibility(is_backward_compatible=False)
@dataclass
class SourcePartition:
    nodes: list[Node]
    source: Any
    input_nodes: list[Node] = field(default_factory=list)
    output_nodes: list[Node] = field(default_factory=list)
    params: list[Node] = field(default_factory=list)
@compatibility(is_backward_compatible=False)
def get_source_partitions(
    graph: Graph,
    wanted_sources: list[Any],
    filter_fn: Callable[[Node], bool] | None = None,
) -> dict[Any, list[SourcePartition]]: ...
@compatibility(is_backward_compatible=False)
def check_subgraphs_connected(subgraph1: SourcePartition, subgraph2: SourcePartition) -> bool: ...
__all__ = ['get_source_partitions', 'check_subgraphs_connected', 'SourcePartition']
