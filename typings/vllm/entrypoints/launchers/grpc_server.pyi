# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from vllm.logger import _VllmLogger
import argparse
import asyncio
import grpc  # type: ignore[import-not-found, import-untyped]
from vllm.v1.engine.async_llm import AsyncLLM
logger: _VllmLogger
_RPC_GRACE_S: float
_ENGINE_TEARDOWN_S: float
_RPC_FLUSH_S: float
_IDLE_POLL_S: float
_SUBSCRIPTION_METHODS: frozenset[str]
class _InflightRpcs(grpc.aio.ServerInterceptor):
    def __init__(self, service: str) -> None: ...
    async def intercept_service(self, continuation: Any, handler_call_details: Any) -> Any: ...
    def _done(self, task: asyncio.Task) -> None: ...
    count: int
    _prefix: str
async def _wait_for_requests(
    rpcs: asyncio.Future,
    async_llm: AsyncLLM,
    inflight: _InflightRpcs,
) -> None: ...
async def _drain_and_stop(
    server: Any,
    async_llm: AsyncLLM,
    shutdown_timeout: int,
    inflight: _InflightRpcs,
) -> None: ...
async def serve_grpc(args: argparse.Namespace) -> None: ...
def main() -> None: ...
e: Any
