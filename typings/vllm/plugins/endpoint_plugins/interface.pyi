# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from argparse import Namespace
from typing import Protocol, runtime_checkable
from fastapi import FastAPI  # type: ignore[attr-defined, import-not-found, import-untyped]
from starlette.datastructures import State  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.engine.protocol import EngineClient
from vllm.tasks import SupportedTask
logger: _VllmLogger
@runtime_checkable
class EndpointPlugin(Protocol):
    name: str
    required_tasks: tuple[SupportedTask, ...] | None
    def attach_router(self, app: FastAPI) -> None: ...
    async def init_state(
        self,
        engine_client: EngineClient | None,
        state: State,
        args: Namespace,
    ) -> None: ...
def attach_endpoint_plugins(app: FastAPI, supported_tasks: tuple[SupportedTask, ...]) -> None: ...
async def init_endpoint_plugins_state(
    engine_client: EngineClient | None,
    state: State,
    args: Namespace,
) -> None: ...
