# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from socket import socket as _socket_socket
from threading import Thread
from typing import Any
from vllm.logger import _VllmLogger
from dataclasses import dataclass
import uvicorn  # type: ignore[import-not-found, import-untyped]
from pydantic import BaseModel
from vllm.distributed.kv_transfer.kv_connector.utils import EngineId
WorkerAddr = str
logger: _VllmLogger
class RegisterWorkerPayload(BaseModel):
    engine_id: EngineId
    dp_rank: int
    tp_rank: int
    pp_rank: int
    addr: WorkerAddr
@dataclass(slots=True)
class EngineEntry:
    engine_id: EngineId
    worker_addr: dict[int, dict[int, WorkerAddr]]
class MooncakeBootstrapServer:
    def __init__(self, host: str, port: int) -> None: ...
    def __del__(self) -> None: ...
    def _register_routes(self) -> None: ...
    def start(self, *, timeout: float = 30.0) -> None: ...
    def shutdown(self) -> None: ...
    async def register_worker(self, payload: RegisterWorkerPayload) -> dict[Any, Any]: ...
    async def query(self) -> dict[int, EngineEntry]: ...
    workers: dict[int, EngineEntry]
    host: str
    port: int
    app: Any
    server_thread: Thread | None
    server: uvicorn.Server | None
    _socket: _socket_socket | None
    _startup_error: BaseException | None
