# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from logging import Logger
import socket
logger: Logger
_ADDRESS_IN_USE: str
_SOCKET_TIMEOUT: str
_TCP_STORE_INIT: str
def create_c10d_store(
    is_server: bool,
    server_addr: str,
    server_port: int = -1,
    world_size: int = 1,
    timeout: float = ...,
    wait_for_workers: bool = True,
    retries: Any = 3,
    use_libuv: bool | None = None,
) -> Any: ...
def _check_full_rank(store: Any, world_size: Any, timeout: Any) -> None: ...
def get_free_port() -> Any: ...
def get_socket_with_port() -> socket.socket: ...
__all__ = ['create_c10d_store', 'get_free_port', 'get_socket_with_port']
