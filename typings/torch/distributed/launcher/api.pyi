# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from torch.distributed.elastic.agent.server.health_check_server import HealthCheckServer
from torch.distributed.elastic.multiprocessing import LogsSpecs
from torch.distributed.elastic.rendezvous import RendezvousParameters
from torch.numa.binding import NumaOptions
logger: Logger
@dataclass
class LaunchConfig:
    min_nodes: int
    max_nodes: int
    nproc_per_node: int
    logs_specs: LogsSpecs | None = None
    run_id: str = ''
    role: str = 'default_role'
    rdzv_endpoint: str = ''
    rdzv_backend: str = 'etcd'
    rdzv_configs: dict[str, Any] = field(default_factory=dict)
    rdzv_timeout: int = -1
    max_restarts: int = 3
    monitor_interval: float = 0.1
    start_method: str = 'spawn'
    log_line_prefix_template: str | None = None
    metrics_cfg: dict[str, str] = field(default_factory=dict)
    local_addr: str | None = None
    event_log_handler: str = 'null'
    numa_options: NumaOptions | None = None
    signals_to_handle: str = 'SIGTERM,SIGINT,SIGHUP,SIGQUIT'
    duplicate_stdout_filters: list[str] | None = None
    duplicate_stderr_filters: list[str] | None = None
    virtual_local_rank: bool = False
    shutdown_timeout: int | None = None
    def __post_init__(self) -> None: ...
class elastic_launch:
    def __init__(
        self,
        config: LaunchConfig,
        entrypoint: Callable[..., Any] | str | None,
        health_check_server: HealthCheckServer | None = None,
    ) -> None: ...
    def __call__(self, *args: Any) -> dict[int, Any]: ...
    _config: LaunchConfig
    _entrypoint: Callable[..., Any] | str | None
    _health_check_server: HealthCheckServer | None
def _get_entrypoint_name(entrypoint: Callable[..., Any] | str | None, args: list[Any]) -> str: ...
def _get_addr_and_port(rdzv_parameters: RendezvousParameters) -> tuple[str | None, int | None]: ...
def launch_agent(
    config: LaunchConfig,
    entrypoint: Callable[..., Any] | str | None,
    args: list[Any],
    health_check_server: HealthCheckServer | None = None,
) -> dict[int, Any]: ...
__all__ = ['LaunchConfig', 'elastic_launch', 'launch_agent']
