# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
import ctypes
import functools
from enum import Enum, auto
from torch.distributed import ProcessGroup  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
pynvml: Any
_NULL_CLUSTER_UUID: bytes
_NvlinkFabricKey = tuple[str, int]
class SymmetricMemoryTopology(Enum):
    INTRA_NODE = auto()
    CROSS_NODE_NVLINK = auto()
    UNSUPPORTED = auto()
def _local_physical_device_id() -> int: ...
def _fabric_uuid_bytes(fabric: ctypes.Structure) -> bytes: ...
def _get_local_nvlink_fabric_key() -> _NvlinkFabricKey | None: ...
def has_cross_node_nvlink(group: ProcessGroup) -> bool: ...
@functools.cache
def get_symmetric_memory_topology(group: ProcessGroup) -> SymmetricMemoryTopology: ...
