# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._inductor.ir
import torch.fx
from logging import Logger
import functools
from dataclasses import dataclass
from enum import IntEnum
from typing import Any
import torch
from torch._inductor import ir
log: Logger
class NCCL_COLL(IntEnum):
    ALL_REDUCE = 0
    ALL_GATHER = 1
    REDUCE_SCATTER = 2
    ALL_TO_ALL = 3
    UNSUPPORTED = 4
    P2P = 5
class NVIDIA_GPU_TYPE(IntEnum):
    VOLTA = 0
    AMPERE = 1
    HOPPER = 2
    BLACKWELL = 3
class InterconnectType(IntEnum):
    NVLINK_V100 = 0
    NVLINK_A100 = 1
    NVLINK_H100 = 2
    NVLINK_B200 = 3
    IB_HDR = 4
    IB_NDR = 5
    PCIE = 6
@dataclass(frozen=True)
class InterconnectProfile:
    bus_bw_GBps: float
    latency_per_hop_us: float
    base_latency_us: float
    min_saturation_bytes: int = 0
_MB: int
INTERCONNECT_PROFILES: dict[InterconnectType, InterconnectProfile]
_GPU_TO_INTRA: dict[NVIDIA_GPU_TYPE, InterconnectType]
_GPU_TO_INTER: dict[NVIDIA_GPU_TYPE, InterconnectType]
@functools.lru_cache
def _has_nvlink() -> bool: ...
@functools.lru_cache
def get_gpu_type() -> NVIDIA_GPU_TYPE: ...
def detect_interconnect(group_size: int) -> InterconnectType: ...
def get_collective_type_from_kernel_name(kernel_name: str) -> NCCL_COLL: ...
def get_collective_type(node: ir.IRNode) -> NCCL_COLL: ...
def get_ir_node_size_numel(size: torch.Size, fallback: int = ...) -> int: ...
def get_fx_node_size_numel(size: torch.Size, fallback: int = ...) -> int: ...
def get_collective_input_size_bytes(node: ir.IRNode) -> int: ...
def get_collective_group_size(node: ir.IRNode) -> int: ...
class NCCL_HW(IntEnum):
    NVLINK = 0
    PCI = 1
    NET = 2
class NCCL_ALGO(IntEnum):
    TREE = 0
    RING = 1
class NCCL_PROTO(IntEnum):
    LL = 0
    LL128 = 1
    SIMPLE = 2
_NUM_ALGOS: int
_NUM_PROTOS: int
baseLat: list[list[float]]
hwLat: list[list[list[float]]]
llMaxBws: list[list[float]]
perChMaxRingLL128Bws: list[list[float]]
perChMaxTreeLL128Bws: list[list[float]]
perChMaxTreeBws: list[list[float]]
treeCorrectionFactor: list[list[float]]
_GPU_NCHANNELS: dict[NVIDIA_GPU_TYPE, int]
_GPU_NVLINK_BW: dict[NVIDIA_GPU_TYPE, float]
_PCIE_INTRA_NODE_BW: float
_GPU_INTER_NODE_BW: dict[NVIDIA_GPU_TYPE, float]
def get_intra_node_bw() -> float: ...
def get_inter_node_bw() -> float: ...
def _log2i(n: int) -> int: ...
def estimate_nccl_collective_runtime_nccl_estimator(snode: Any) -> float | None: ...
def _nccl_algo_time(
    nBytes: int,
    group_size: int,
    coll: NCCL_COLL,
    algo: int,
    proto: int,
) -> float: ...
def _nccl_best_algo_time(
    nBytes: int,
    group_size: int,
    coll: NCCL_COLL,
) -> tuple[float, int, int]: ...
def estimate_nccl_collective_runtime_impl(
    tensor_storage_size_bytes: int,
    group_size: int,
    coll: NCCL_COLL,
) -> float: ...
def compute_min_saturation_bytes(
    group_size: int,
    coll: NCCL_COLL,
    target_efficiency: float = 0.9,
) -> int: ...
def estimate_nccl_collective_runtime(node: ir.IRNode) -> float: ...
def estimate_fx_collective_size(fx_node: torch.fx.Node) -> int: ...
def estimate_fx_collective_memory_footprint(fx_node: torch.fx.Node) -> int: ...
def estimate_nccl_collective_runtime_from_fx_node(
    fx_node: torch.fx.Node,
    override_size: int | None = None,
    use_nccl_estimator: bool = True,
) -> float: ...
