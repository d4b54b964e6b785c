# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import asyncio
import multiprocessing.forkserver as forkserver
import socket
import tempfile
from argparse import Namespace
from collections.abc import AsyncGenerator, MutableSequence
from contextlib import asynccontextmanager
from typing import Any
from vllm.engine.arg_utils import AsyncEngineArgs
from vllm.engine.protocol import EngineClient
from vllm.usage.usage_lib import UsageContext
prometheus_multiproc_dir: tempfile.TemporaryDirectory
logger: _VllmLogger
@asynccontextmanager
def build_async_engine_client(
    args: Namespace,
    *,
    usage_context: UsageContext = ...,
    client_config: dict[str, Any] | None = None,
) -> AsyncGenerator[EngineClient]: ...
@asynccontextmanager
def build_async_engine_client_from_engine_args(
    engine_args: AsyncEngineArgs,
    *,
    usage_context: UsageContext = ...,
    client_config: dict[str, Any] | None = None,
) -> AsyncGenerator[EngineClient]: ...
async def build_and_serve(
    engine_client: EngineClient,
    listen_address: str,
    sock: socket.socket,
    args: Namespace,
    peer_loads: tuple[MutableSequence[int], int] | None = None,
    **uvicorn_kwargs: Any,
) -> asyncio.Task: ...
async def run_server(args: Any, **uvicorn_kwargs: Any) -> None: ...
async def run_server_worker(
    listen_address: Any,
    sock: Any,
    args: Any,
    client_config: Any = None,
    **uvicorn_kwargs: Any,
) -> None: ...
def main() -> None: ...
