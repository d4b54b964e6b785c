# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar
from torch.distributed import Store
class RendezvousError(Exception): ...
class RendezvousClosedError(RendezvousError): ...
class RendezvousTimeoutError(RendezvousError): ...
class RendezvousConnectionError(RendezvousError): ...
class RendezvousStateError(RendezvousError): ...
class RendezvousGracefulExitError(RendezvousError): ...
@dataclass
class RendezvousStoreInfo:
    MASTER_ADDR_KEY: ClassVar[str] = 'MASTER_ADDR'
    MASTER_PORT_KEY: ClassVar[str] = 'MASTER_PORT'
    master_addr: str
    master_port: int
    @staticmethod
    def build(
        rank: int,
        store: Store,
        local_addr: str | None,
        server_port: int | None = None,
    ) -> RendezvousStoreInfo: ...
class RendezvousInfo:
    def __init__(
        self,
        store: Store,
        rank: int,
        world_size: int,
        bootstrap_store_info: RendezvousStoreInfo,
    ) -> None: ...
    @property
    def store(self) -> Store: ...
    @property
    def rank(self) -> int: ...
    @property
    def world_size(self) -> int: ...
    @property
    def bootstrap_store_info(self) -> RendezvousStoreInfo | None: ...
    _store: Store
    _rank: int
    _world_size: int
    _bootstrap_store_info: RendezvousStoreInfo
class RendezvousHandler(ABC):
    @abstractmethod
    def get_backend(self) -> str: ...
    @property
    def use_agent_store(self) -> bool: ...
    @abstractmethod
    def next_rendezvous(self) -> RendezvousInfo: ...
    @abstractmethod
    def is_closed(self) -> bool: ...
    @abstractmethod
    def set_closed(self) -> Any: ...
    @abstractmethod
    def num_nodes_waiting(self) -> int: ...
    @abstractmethod
    def get_run_id(self) -> str: ...
    @abstractmethod
    def shutdown(self) -> bool: ...
class RendezvousParameters:
    def __init__(
        self,
        backend: str,
        endpoint: str,
        run_id: str,
        min_nodes: int,
        max_nodes: int,
        local_addr: str | None = None,
        **kwargs: Any,
    ) -> None: ...
    def get(self, key: str, default: Any = None) -> Any: ...
    def get_as_bool(self, key: str, default: bool | None = None) -> bool | None: ...
    def get_as_int(self, key: str, default: int | None = None) -> int | None: ...
    backend: str
    endpoint: str
    run_id: str
    min_nodes: int
    max_nodes: int
    config: dict[str, Any]
    local_addr: str | None
RendezvousHandlerCreator = Callable[[RendezvousParameters], RendezvousHandler]
class RendezvousHandlerRegistry:
    _registry: dict[str, RendezvousHandlerCreator]
    def __init__(self) -> None: ...
    def register(self, backend: str, creator: RendezvousHandlerCreator) -> None: ...
    def create_handler(self, params: RendezvousParameters) -> RendezvousHandler: ...
rendezvous_handler_registry: RendezvousHandlerRegistry
__all__ = [
    'RendezvousClosedError',
    'RendezvousConnectionError',
    'RendezvousError',
    'RendezvousGracefulExitError',
    'RendezvousHandler',
    'RendezvousHandlerCreator',
    'RendezvousHandlerRegistry',
    'RendezvousInfo',
    'RendezvousParameters',
    'RendezvousStateError',
    'RendezvousStoreInfo',
    'RendezvousTimeoutError',
    'rendezvous_handler_registry',
]
