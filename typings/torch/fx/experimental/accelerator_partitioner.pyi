# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from torch.nn.modules.module import Module
from typing import NamedTuple
import torch
from torch.fx.experimental.partitioner_utils import (
    Device,
    NodeLatency,
    Partition,
    PartitionerConfig,
)
from torch.fx.graph_module import GraphModule
from torch.fx.node import Node
class DAGNode:
    def __init__(
        self,
        submodule_node: Node,
        input_nodes: list[Node],
        output_nodes: list[Node],
        logical_device_ids: list[int],
        size_bytes: int,
    ) -> None: ...
    def __str__(self) -> str: ...
    submodule_node: Node
    input_nodes: list[Node]
    output_nodes: list[Node]
    logical_device_ids: list[int]
    size_bytes: int
class DAG:
    def __init__(self) -> None: ...
    def create_node(
        self,
        submodule_node: Node,
        input_nodes: list[Node],
        output_nodes: list[Node],
        logical_devices: list[int],
        size_bytes: int,
    ) -> None: ...
    nodes: list[DAGNode]
class PartitionResult(NamedTuple):
    dag: DAG
    module_with_submodules: GraphModule
def reset_partition_device(partitions: list[Partition]) -> None: ...
def combine_two_partitions(
    partition_0: Partition,
    partition_1: Partition,
    partitions: list[Partition],
) -> None: ...
def set_parents_and_children(partitions: list[Partition]) -> None: ...
def reorganize_partitions(partitions: list[Partition]) -> None: ...
def get_bfs_level_partition(partitions: list[Partition]) -> None: ...
def get_node_to_partition_mapping(partitions: list[Partition]) -> dict[Node, int]: ...
def get_logical_id_to_device(devices: list[Device]) -> dict[int, Device]: ...
def get_device_partition_stats(
    partitions: list[Partition],
    devices: list[Device],
) -> tuple[dict[Device, list[Partition]], dict[Device, int], list[Partition]]: ...
def get_device_to_partitions_mapping(
    partitions: list[Partition],
    devices: list[Device],
) -> bool: ...
def check_dependency(partition: Partition) -> bool: ...
class Partitioner:
    def __init__(self) -> None: ...
    def partition_graph(
        self,
        fx_module: GraphModule,
        torch_module: torch.nn.Module,
        partitioner_config: PartitionerConfig,
    ) -> PartitionResult: ...
    def find_single_partition(
        self,
        total_size_of_graph: int,
        logical_device_id: int = 0,
    ) -> None: ...
    def size_based_partition(self) -> None: ...
    def saturate_host(self) -> None: ...
    def do_partition(self) -> GraphModule: ...
    def dump_dag(self, module_with_submodules: GraphModule) -> DAG: ...
    def create_partition(self) -> Partition: ...
    def create_single_node_partition(self, node: Node) -> None: ...
    def sparse_nn_partition(self, available_mem_bytes: int) -> None: ...
    def cost_aware_partition(
        self,
        transfer_rate_bytes_per_sec: float,
        node_to_latency_mapping: dict[Node, NodeLatency],
    ) -> None: ...
    def kl_based_partition(
        self,
        transfer_rate_bytes_per_sec: float,
        node_to_latency_mapping: dict[Node, NodeLatency],
    ) -> None: ...
    def aot_based_partition(
        self,
        node_to_partition_mapping: dict[Node, int],
        partition_to_logical_device_mapping: dict[int, list[int]],
    ) -> None: ...
    partitions: list[Partition]
    node_to_partition: dict[Node, int]
    devices: list[Device]
    graph_module: GraphModule
    torch_module: Module
