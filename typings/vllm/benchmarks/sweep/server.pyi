# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from subprocess import Popen
from typing import Any
from types import TracebackType
from typing import BinaryIO
from typing_extensions import Self
import requests  # type: ignore[import-not-found, import-untyped]
class ServerProcess:
    VLLM_RESET_CACHE_ENDPOINTS: list[str] = ...
    def __init__(
        self,
        server_cmd: list[str],
        after_bench_cmd: list[str],
        *,
        show_stdout: bool,
        session: requests.Session | None = None,
    ) -> None: ...
    def __enter__(self) -> Self: ...
    def __exit__(
        self,
        exc_type: type[BaseException] | None,
        exc_value: BaseException | None,
        exc_traceback: TracebackType | None,
    ) -> None: ...
    def start(self, *, log: BinaryIO | None = None, dev_mode: bool = True) -> None: ...
    def stop(self, *, grace_period: float | None = None) -> bool: ...
    def _kill_group(self, timeout: float | None = None) -> None: ...
    def run_subcommand(self, cmd: list[str]) -> Any: ...
    def after_bench(self) -> None: ...
    def _get_vllm_server_address(self) -> str: ...
    @property
    def server_address(self) -> str: ...
    def is_server_ready(self, timeout: float | None = None) -> bool: ...
    def wait_until_ready(
        self,
        timeout: float,
        *,
        poll_interval: float = 1.0,
        request_timeout: float | None = None,
    ) -> None: ...
    def reset_caches(self) -> None: ...
    server_cmd: list[str]
    after_bench_cmd: list[str]
    show_stdout: bool
    http: Any
    _stopped: bool
    launch_time: float
    _server_process: Popen[bytes]
