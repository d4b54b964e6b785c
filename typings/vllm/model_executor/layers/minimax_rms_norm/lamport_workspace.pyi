# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from _thread import LockType
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from torch.distributed import ProcessGroup  # type: ignore[import-not-found, import-untyped]
_ALIGN: int
_IPC_HANDLE_SIZE: int
def _check(error: Any) -> None: ...
def _ipc_handle_to_bytes(handle: Any) -> bytes: ...
def _ipc_handle_from_bytes(raw: bytes) -> Any: ...
def _cuda_malloc(size: int) -> tuple[Any, Any]: ...
def _cuda_free(ptr: int) -> None: ...
def _cuda_memset_zero(ptr: int, size: int) -> None: ...
def _cuda_memcpy_d2d(dst: int, src: int, size: int) -> None: ...
class IpcBuffer:
    def __init__(
        self,
        rank: int,
        world_size: int,
        size: int,
        process_group: ProcessGroup | None = None,
    ) -> None: ...
    def serialize(self) -> list[int]: ...
    def cleanup(self) -> None: ...
    def __del__(self) -> None: ...
    rank: int
    world_size: int
    peer_ptrs: list[int]
    local_ptr: int
    _alive: bool
def _lamport_fill_neg_zero(device_ptr: int, size_bytes: int) -> None: ...
class LamportWorkspace:
    def __init__(
        self,
        rank: int,
        world_size: int,
        comm_size: int,
        process_group: ProcessGroup | None = None,
    ) -> None: ...
    @property
    def workspace(self) -> torch.Tensor: ...
    @staticmethod
    def compute_comm_size_for_minimax(
        max_tokens: int,
        world_size: int,
        fused_qk: bool = True,
    ) -> int: ...
    def cleanup(self) -> None: ...
    def __del__(self) -> None: ...
    def __repr__(self) -> str: ...
    rank: int
    world_size: int
    comm_size: int
    _lamport: IpcBuffer
    _flag_buf: Tensor
    _layout_buf: Tensor
    _workspace: Tensor
_cache_lock: LockType
_workspace_cache: dict[Any, Any]
def get_allreduce_workspace(
    rank: int,
    world_size: int,
    comm_size: int | None = None,
    max_tokens: int = 16384,
    process_group: ProcessGroup | None = None,
) -> torch.Tensor: ...
