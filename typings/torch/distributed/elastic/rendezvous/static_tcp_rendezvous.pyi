# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from datetime import timedelta
from logging import Logger
from torch.distributed import Store
from torch.distributed.elastic.rendezvous import (
    RendezvousHandler,
    RendezvousInfo,
    RendezvousParameters,
)
logger: Logger
_default_timeout_seconds: int
class StaticTCPRendezvous(RendezvousHandler):
    def __init__(
        self,
        master_addr: str,
        master_port: int,
        rank: int,
        world_size: int,
        run_id: str,
        timeout: int,
    ) -> None: ...
    def get_backend(self) -> str: ...
    @property
    def use_agent_store(self) -> bool: ...
    def next_rendezvous(self) -> RendezvousInfo: ...
    def is_closed(self) -> bool: ...
    def set_closed(self) -> Any: ...
    def num_nodes_waiting(self) -> int: ...
    def get_run_id(self) -> str: ...
    def shutdown(self) -> bool: ...
    master_addr: str
    master_port: int
    rank: int
    world_size: int
    run_id: str
    timeout: timedelta
    _store: Store | None
def create_rdzv_handler(params: RendezvousParameters) -> RendezvousHandler: ...
__all__ = ['StaticTCPRendezvous', 'create_rdzv_handler']
