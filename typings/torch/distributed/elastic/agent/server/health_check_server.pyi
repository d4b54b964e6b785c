# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from collections.abc import Callable
log: Logger
class HealthCheckServer:
    _alive_callback: Callable[[], int]
    _port: int
    _timeout: int
    def __init__(self, alive_callback: Callable[[], int], port: int, timeout: int) -> None: ...
    def start(self) -> None: ...
    def stop(self) -> None: ...
    @property
    def alive_callback(self) -> Callable[[], int]: ...
def create_healthcheck_server(
    alive_callback: Callable[[], int],
    port: int,
    timeout: int,
) -> HealthCheckServer: ...
__all__ = ['HealthCheckServer', 'create_healthcheck_server']
