# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from enum import Enum
from typing import NamedTuple
from torch.fx.node import Node
class Partition:
    def __init__(self, partition_id: int) -> None: ...
    def __str__(self) -> str: ...
    def recalculate_mem_size(self) -> None: ...
    def add_node(self, node: Node) -> None: ...
    def remove_node(self, node: Node) -> None: ...
    nodes: set[Node]
    partition_id: int
    parents: set[Partition]
    children: set[Partition]
    bfs_level: int
    used_mem_bytes: int
    logical_device_ids: list[int]
class Device(NamedTuple):
    name: str
    available_mem_bytes: int
    logical_id: int
class NodeLatency(NamedTuple):
    mem_latency_sec: float
    computer_latency_sec: float
class PartitionLatency(NamedTuple):
    mem_latency_sec: float
    computer_latency_sec: float
    overall_latency_sec: float
class PartitionMode(Enum):
    size_based = 0
    sparse_nn = 1
    cost_aware = 2
    kl_based = 3
    aot_based = 4
class PartitionerConfig(NamedTuple):
    devices: list[Device]
    mode: PartitionMode = ...
    transfer_rate_bytes_per_sec: float = 0.0
    node_to_latency_mapping: dict[Node, NodeLatency] = {}
    node_to_partition_mapping: dict[Node, int] = {}
    partition_to_logical_device_mapping: dict[int, list[int]] = {}
    saturate_host: bool = False
def get_extra_size_of(node: Node, nodes: set[Node]) -> int: ...
def get_latency_of_one_partition(
    partition: Partition,
    node_to_latency_mapping: dict[Node, NodeLatency],
) -> PartitionLatency: ...
def get_partition_to_latency_mapping(
    partitions: list[Partition],
    node_to_latency_mapping: dict[Node, NodeLatency],
) -> dict[Partition, PartitionLatency]: ...
def get_comm_latency_between(
    parent_partition: Partition,
    child_partition: Partition,
    transfer_rate_bytes_per_sec: float,
) -> float: ...
def get_latency_of_partitioned_graph(
    partitions: list[Partition],
    partition_to_latency_mapping: dict[Partition, PartitionLatency],
    transfer_rate_bytes_per_sec: float,
) -> float: ...
