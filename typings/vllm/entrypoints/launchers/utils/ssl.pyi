# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from _asyncio import Task
from vllm.logger import _VllmLogger
from collections.abc import Callable
from ssl import SSLContext
from watchfiles import Change  # type: ignore[attr-defined, import-not-found, import-untyped]
logger: _VllmLogger
class SSLCertRefresher:
    def __init__(
        self,
        ssl_context: SSLContext,
        key_path: str | None = None,
        cert_path: str | None = None,
        ca_path: str | None = None,
    ) -> None: ...
    async def _watch_files(self, paths: Any, fun: Callable[[Change, str], None]) -> None: ...
    def stop(self) -> None: ...
    ssl: SSLContext
    key_path: str | None
    cert_path: str | None
    ca_path: str | None
    watch_ssl_cert_task: Task[None] | None
    watch_ssl_ca_task: Task[None] | None
