# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from logging import Logger
from torch._C import device
from torch.fx.graph import Graph
from torch.fx.node import Node
from typing import Any
from collections.abc import Callable
from dataclasses import dataclass
import torch
import torch.fx as fx
from torch.utils._ordered_set import OrderedSet
log: Logger
@dataclass(frozen=True)
class StorageKey:
    storage: torch.UntypedStorage
    device: torch.device
    def __hash__(self) -> int: ...
    def __eq__(self, other: object) -> bool: ...
class GraphAliasTracker:
    def __init__(self, nodes: list[fx.Node]) -> None: ...
    @staticmethod
    def _get_output_storages(node: fx.Node) -> OrderedSet[StorageKey]: ...
    def _get_input_storages(self, node: fx.Node) -> OrderedSet[StorageKey]: ...
    def get_fresh_allocations(self, node: fx.Node) -> OrderedSet[StorageKey]: ...
    def get_storage_uses(self, node: fx.Node) -> OrderedSet[StorageKey]: ...
    def get_storages_last_used(self, node: fx.Node) -> OrderedSet[StorageKey]: ...
    node_to_fresh_allocations: dict[Node, OrderedSet[StorageKey]]
    storage_to_allocator: dict[StorageKey, Node]
    node_to_storage_uses: dict[Node, OrderedSet[StorageKey]]
    storage_to_uses: dict[StorageKey, OrderedSet[Node]]
    storage_to_last_user: dict[StorageKey, Node]
    node_to_storages_last_used: dict[Node, OrderedSet[StorageKey]]
    node_to_output_storages: dict[Node, OrderedSet[StorageKey]]
def _size_of_default(num_bytes: int | torch.SymInt) -> int: ...
def device_filter(device: torch.device) -> bool: ...
def build_memory_profile(
    graph: fx.Graph,
    is_releasable: Callable[[fx.Node], bool],
    size_of: Callable[[int | torch.SymInt], int] | None = None,
) -> list[int]: ...
def get_fwd_bwd_interactions(
    fwd_graph: fx.Graph,
    bwd_graph: fx.Graph,
    size_of: Callable[[int | torch.SymInt], int] | None = None,
) -> tuple[int, OrderedSet[str]]: ...
def _is_releasable(n: fx.Node) -> bool: ...
def get_peak_memory(fwd_graph: fx.Graph, bwd_graph: fx.Graph) -> int: ...
class MemoryTracker:
    def __init__(
        self,
        graph: fx.Graph,
        is_releasable: Callable[[fx.Node], bool] | None = None,
        device_filter: Callable[[torch.device], bool] | None = None,
    ) -> None: ...
    def schedule_node(self, node: fx.Node) -> None: ...
    def get_current_memory_bytes(self) -> int: ...
    def _get_storage_size(self, storage_key: StorageKey) -> int: ...
    def _get_storages_freed_by_node(self, node: fx.Node) -> OrderedSet[StorageKey]: ...
    def _update_memory_for_node(self, node: fx.Node) -> None: ...
    graph: Graph
    nodes: list[Any]
    device_filter: Callable[[device], bool]
    scheduled: OrderedSet[Node]
    alias_tracker: GraphAliasTracker
    current_live_storages: OrderedSet[StorageKey]
    current_memory_bytes: int
    is_releasable: Callable[[Node], bool]
    peak_memory: int
