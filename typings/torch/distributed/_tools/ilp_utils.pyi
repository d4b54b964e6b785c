# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from numpy import dtype, float64, ndarray
from collections import OrderedDict
from typing import TypedDict
import torch
from torch.distributed._tools.mem_tracker import MemTracker
from torch.distributed._tools.runtime_estimator import RuntimeEstimator
from torch.distributed._tools.sac_estimator import SACEstimator
class ModOrder(TypedDict):
    fw_pre_order: list[str]
    bw_pre_order: list[str]
    fw_post_order: list[str]
    bw_post_order: list[str]
class ModRuntime(TypedDict):
    fw: float
    bw: float
class ModStats(TypedDict):
    fqn: str
    param_per_module: int
    grad_per_module: int
    grad_total: int
    act_fw_per_module: int
    act_bw_per_module: int
    act_grad_per_module: int
    act_total: int
    input_per_module: int
    output_per_module: int
    fw_runtime_per_module: float
    bw_runtime_per_module: float
    is_leaf: bool
    sac_runtime: float
    sac_memory: int
    n_segments: int
    slopes: list[float]
    intercepts: list[float]
    breakpoints: list[float]
    tradeoff_curve: OrderedDict[float, float]
class ModuleInfo(TypedDict):
    mod_order: ModOrder
    mod_stats: list[ModStats]
def aggregate_stats(
    model: torch.nn.Module,
    mem_tracker: MemTracker,
    runtime_estimator: RuntimeEstimator,
    sac_estimator: SACEstimator,
    dev: torch.device,
) -> ModuleInfo: ...
class Node(ModStats):
    index: int
    pos_fw_post_order: int
class Graph:
    def __init__(self, n: int) -> None: ...
    def add_node(self, node: Node) -> None: ...
    nodes: list[Node]
    name2node: dict[str, Node]
    ad_matrix: ndarray[tuple[int, int], dtype[float64]]
    fw_post_order: list[str]
def parse_module_info(module_info: ModuleInfo) -> Graph: ...
def is_self_or_submodule(name_descendant: str, name_ancestor: str) -> bool: ...
def is_submodule(name_descendant: str, name_ancestor: str) -> bool: ...
def display_bytes(b: int, unit: str = 'MiB') -> str: ...
def get_peak_memory_runtime_baseline(graph: Graph) -> tuple[int, float]: ...
