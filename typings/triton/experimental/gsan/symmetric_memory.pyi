# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch._C._distributed_c10d import ProcessGroup  # type: ignore[import-not-found, import-untyped]
import atexit
import functools
import socket
import weakref
from collections.abc import Sequence
from typing import TypeAlias
from pathlib import Path
import torch  # type: ignore[import-not-found, import-untyped]
import torch.distributed as dist  # type: ignore[import-not-found, import-untyped]
_RendezvousCacheKey: TypeAlias = tuple[int, int, int]
_RuntimeBootstrapCacheKey: TypeAlias = tuple[int, int]
_RENDEZVOUS_FLAG_RUNTIME_STATE_FD: int
_RETRYABLE_UNIX_CONNECT_ERRNOS: frozenset[int]
def _normalize_size(size: tuple[object, ...]) -> tuple[int, ...]: ...
@functools.lru_cache()
def _get_mem_pool() -> Any: ...
@atexit.register
def _clear_mem_pool_cache() -> None: ...
def empty(
    *size: Any,
    dtype: torch.dtype | None = None,
    device: torch.device | str | None = None,
) -> torch.Tensor: ...
def _resolve_group(group: Any) -> tuple[dist.ProcessGroup, str]: ...
def configure(
    group: Any,
    *,
    rng_seed: int | None = None,
    clock_buffer_size: int | None = None,
) -> None: ...
def _send_fds(
    sock: socket.socket,
    *,
    src_rank: int,
    src_device_index: int,
    real_fd: int,
    shadow_fd: int,
    runtime_state_fd: int | None = None,
) -> None: ...
def _recv_fds(sock: socket.socket) -> tuple[int, int, int, int, int | None]: ...
def _import_peer_ptrs(
    *,
    received_fds: dict[int, tuple[int, int, int | None]],
    metas: list[dict[Any, Any]],
    rank: int,
    world_size: int,
    device_index: int,
    base_ptr: int,
) -> tuple[int, ...]: ...
class GSanSymmetricMemoryHandle:
    def __init__(
        self,
        *,
        group: dist.ProcessGroup,
        rank: int,
        world_size: int,
        device_index: int,
        buffer_size: int,
        peer_ptrs: tuple[int, ...],
        peer_device_indices: tuple[int, ...],
        cache_key: _RendezvousCacheKey | None = None,
    ) -> None: ...
    @property
    def rank(self) -> int: ...
    @property
    def world_size(self) -> int: ...
    def barrier(self, channel: int = 0, timeout_ms: int = 0) -> None: ...
    def get_buffer(
        self,
        rank: int,
        sizes: Sequence[int],
        dtype: torch.dtype,
        storage_offset: int = 0,
    ) -> torch.Tensor: ...
    def close(self) -> None: ...
    def __del__(self) -> None: ...
    _group: ProcessGroup
    _rank: int
    _world_size: int
    _device_index: int
    _buffer_size: int
    _peer_ptrs: tuple[int, ...]
    _peer_device_indices: tuple[int, ...]
    _cache_key: _RendezvousCacheKey | None
    _closed: bool
def _connect(path: Path, timeout: float = 10) -> socket.socket: ...
_RENDEZVOUS_CACHE: weakref.WeakValueDictionary[_RendezvousCacheKey, GSanSymmetricMemoryHandle]
_RUNTIME_BOOTSTRAP_CACHE: dict[_RuntimeBootstrapCacheKey, set[int]]
def rendezvous(tensor: torch.Tensor, group: Any) -> GSanSymmetricMemoryHandle: ...
