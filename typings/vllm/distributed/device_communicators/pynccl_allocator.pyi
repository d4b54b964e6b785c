# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from contextlib import AbstractContextManager
from torch.cuda.memory import MemPool  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch.cuda.memory import CUDAPluggableAllocator  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.device_communicators.pynccl import PyNcclCommunicator
logger: _VllmLogger
nccl_allocator_source: str
_allocator: Any | None
_allocator_wrapper: CUDAPluggableAllocator | None
_mem_pool: MemPool | None
_registered_base_addrs: dict[bytes, set[Any]]
_graph_pool_id: Any | None
_nccl_allocator_failed_to_compile: bool
_cached_pool_snapshot: Any | None
def is_symmetric_memory_enabled() -> Any: ...
def is_symmetric_memory_tensor(tensor: torch.Tensor) -> bool: ...
def set_graph_pool_id(graph_pool_id: Any) -> None: ...
def compile_nccl_allocator() -> None: ...
def get_nccl_mem_pool() -> Any: ...
def _cleanup_nccl_mem_pool() -> None: ...
def _cleanup_nccl_allocator_wrapper() -> None: ...
class nccl_symm_mem_context:
    def __init__(self, pynccl_comm: PyNcclCommunicator, disabled: bool = False) -> None: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, exc_type: Any, exc_val: Any, exc_tb: Any) -> None: ...
    disabled: bool
    pynccl_comm: PyNcclCommunicator | None
    _mem_pool_ctx: AbstractContextManager[Any, bool | None]
    is_graph_capture: bool | None
    device: int | None
