# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections import defaultdict
from logging import Logger
from typing import Any
from collections.abc import Iterable, Sequence
from torch.fx.graph_module import GraphModule
from torch.fx.node import Node
from torch.fx.passes.operator_support import OperatorSupportBase
logger: Logger
class Partition:
    def __init__(
        self,
        id: int | None = None,
        nodes: Iterable[Node] | None = None,
        node_orders: Iterable[int] | None = None,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def add_node(self, node: Node, node_order: int | None = None) -> None: ...
    def remove_node(self, node: Node) -> None: ...
    def size(self) -> int: ...
    id: int | None
    nodes: dict[Node, int | None]
class _DependencyViewer:
    def __init__(self, graph_module: GraphModule) -> None: ...
    def downstreams_of(self, node: Node) -> set[Node]: ...
    downstreams: defaultdict[Any, set[Any]]
class CapabilityBasedPartitioner:
    def __init__(
        self,
        graph_module: GraphModule,
        operator_support: OperatorSupportBase,
        allows_single_node_partition: bool = False,
        non_compute_ops: Sequence[str] | None = None,
        allowed_single_node_partition_ops: Sequence[str] | None = None,
        skip_horizontal_fusion: bool = False,
    ) -> None: ...
    def _is_node_supported(self, node: Node) -> bool: ...
    def propose_partitions(self) -> list[Partition]: ...
    def fuse_partitions(
        self,
        partitions: list[Partition],
        prefix: str = 'fused_',
    ) -> GraphModule: ...
    def remove_bookend_non_compute_ops(self, partitions: list[Partition]) -> None: ...
    def partition_and_fuse(self, prefix: str = 'fused_') -> GraphModule: ...
    graph_module: GraphModule
    operator_support: OperatorSupportBase
    allows_single_node_partition: bool
    non_compute_ops: Sequence[str]
    allowed_single_node_partition_ops: Sequence[str]
    skip_horizontal_fusion: bool
    dependency_viewer: _DependencyViewer
