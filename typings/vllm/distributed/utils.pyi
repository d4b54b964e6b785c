# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C  # type: ignore[import-not-found, import-untyped]
import torch._C._distributed_c10d  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import dataclasses
import functools
import socket
from collections import deque
from collections.abc import Sequence
from datetime import timedelta
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch.distributed import ProcessGroup, ReduceOp, Store, TCPStore  # type: ignore[import-not-found, import-untyped]
from torch.distributed.distributed_c10d import PrefixStore  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
USE_SCHED_YIELD: bool
def sched_yield() -> None: ...
def ensure_divisibility(numerator: Any, denominator: Any) -> None: ...
_CPU_ALL_REDUCE_TAG_BASE: int
def all_reduce_int(group: ProcessGroup | None, value: int, op: ReduceOp = ...) -> int: ...
def cpu_all_reduce_(
    tensor: torch.Tensor,
    group: ProcessGroup,
    timeout: timedelta | None = None,
) -> torch.Tensor: ...
def divide(numerator: Any, denominator: Any) -> Any: ...
def verify_group_size_divides_partition(
    input_size_per_partition: int,
    group_size: int,
    layer_name: str | None = None,
    extra_suggestion: str = '',
) -> None: ...
def is_weak_contiguous(inp: torch.Tensor) -> bool: ...
def split_tensor_along_last_dim(
    tensor: torch.Tensor,
    num_partitions: int,
    contiguous_split_chunks: bool = False,
) -> Sequence[torch.Tensor]: ...
def get_pp_indices(num_hidden_layers: int, pp_rank: int, pp_size: int) -> tuple[int, int]: ...
def create_tcp_store(
    host: str,
    port: int,
    listen_socket: socket.socket | None = None,
    *,
    world_size: int | None = ...,
    is_master: bool = ...,
    timeout: timedelta = ...,
    wait_for_workers: bool = ...,
    multi_tenant: bool = ...,
    master_listen_fd: int | None = ...,
    use_libuv: bool | None = ...,
) -> TCPStore: ...
@dataclasses.dataclass(slots=True)
class StatelessProcessGroup:
    rank: int
    world_size: int
    store: torch._C._distributed_c10d.Store
    data_expiration_seconds: int = 3600
    send_dst_counter: dict[int, int] = dataclasses.field(default_factory=dict)
    recv_src_counter: dict[int, int] = dataclasses.field(default_factory=dict)
    broadcast_send_counter: int = 0
    broadcast_recv_src_counter: dict[int, int] = dataclasses.field(default_factory=dict)
    entries: deque[tuple[str, float]] = dataclasses.field(default_factory=deque)
    def __post_init__(self) -> None: ...
    def send_obj(self, obj: Any, dst: int) -> None: ...
    def expire_data(self) -> None: ...
    def recv_obj(self, src: int) -> Any: ...
    def broadcast_obj(self, obj: Any | None, src: int) -> Any: ...
    def all_gather_obj(self, obj: Any) -> list[Any]: ...
    def broadcast(self, tensor: torch.Tensor, src: int) -> torch.Tensor: ...
    def send(self, tensor: torch.Tensor, dst: int) -> None: ...
    def recv(self, tensor: torch.Tensor, src: int) -> torch.Tensor: ...
    def all_reduce(self, tensor: torch.Tensor, op: Any = ...) -> torch.Tensor: ...
    def barrier(self, timeout: float = 30.0) -> None: ...
    @staticmethod
    def create(
        host: str,
        port: int,
        rank: int,
        world_size: int,
        data_expiration_seconds: int = 3600,
        store_timeout: int = 300,
        listen_socket: socket.socket | None = None,
    ) -> StatelessProcessGroup: ...
@functools.lru_cache(maxsize=1)
def get_cached_tcp_store_client(host: str, port: int) -> TCPStore: ...
def allocate_group_ports(
    store: Store,
    key: str,
    host: str,
    count: int,
) -> tuple[list[int], list[socket.socket]]: ...
def fetch_group_ports(store: Store, key: str, count: int) -> list[int]: ...
_steady_state_entered: bool
def enter_steady_state() -> None: ...
def steady_state_entered() -> bool: ...
def get_cpu_distributed_timeout_or_none() -> timedelta | None: ...
def set_gloo_backend_timeout(group: ProcessGroup, timeout: timedelta) -> None: ...
def get_distributed_timeout_or_none() -> timedelta | None: ...
def init_gloo_process_group(
    prefix_store: PrefixStore,
    group_rank: int,
    group_size: int,
    timeout: timedelta,
) -> ProcessGroup: ...
def stateless_init_torch_distributed_process_group(
    host: str,
    port: int,
    rank: int,
    world_size: int,
    backend: str,
    group_name: str | None = None,
    return_store: bool = False,
    listen_socket: socket.socket | None = None,
    timeout: timedelta | None = None,
) -> ProcessGroup | tuple[ProcessGroup, Store]: ...
def stateless_destroy_torch_distributed_process_group(pg: ProcessGroup) -> None: ...
def get_worker_rank_suffix(global_rank: int | None = None) -> str: ...
