# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch._C._distributed_c10d import TCPStore
import abc
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Optional
logger: Logger
BARRIER_REGISTRY: dict[str, type]
def register_barrier(barrier_class: type) -> type: ...
@dataclass
class BarrierConfig:
    barrier_type: str | None = None
    barrier_args: dict[str, Any] = field(default_factory=dict)
def create_barrier_from_config(barrier_config: BarrierConfig) -> Optional[Barrier]: ...
class Barrier(abc.ABC):
    @abc.abstractmethod
    def __init__(self, **kwargs: dict[str, Any]) -> None: ...
    @abc.abstractmethod
    def execute_barrier(self) -> None: ...
@register_barrier
class DistBarrier(Barrier):
    barrier_type: str = ...
    def __init__(self) -> None: ...
    def execute_barrier(self) -> None: ...
@register_barrier
class TCPStoreBarrier(Barrier):
    barrier_type: str = ...
    def __init__(
        self,
        global_rank: int,
        global_world_size: int,
        barrier_prefix: str,
        timeout_barrier_init_secs: int,
        use_checkpoint_barrier_tcpstore_libuv: bool,
        tcpstore_port: int,
        master_address: str,
        timeout_secs: int,
    ) -> None: ...
    def execute_barrier(self) -> None: ...
    _tcp_store_barrier_seq: Counter[Any]
    _barrier_prefix: str
    _global_rank: int
    _global_world_size: int
    _timeout_secs: int
    _tcp_store: TCPStore
