# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import logging
from collections.abc import Awaitable, Callable
from typing import Any
from fastapi import FastAPI, Request  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import ModelConfig
from vllm.entrypoints.serve.engine.serving import BaseServing
from vllm.tasks import SupportedTask
RequestType = Any
GetHandlerFn = Callable[[Request], BaseServing | None]
EndpointFn = Callable[[RequestType, Request], Awaitable[Any]]
def _required_fields(request_type: RequestType) -> list[frozenset[str]]: ...
def _snapshot_handler_levels() -> list[tuple[logging.Handler, int]]: ...
def _restore_handler_levels(snapshot: list[tuple[logging.Handler, int]]) -> None: ...
def attach_router(
    app: FastAPI,
    supported_tasks: tuple[SupportedTask, ...],
    model_config: ModelConfig | None = None,
) -> None: ...
def _attach_router(
    app: FastAPI,
    supported_tasks: tuple[SupportedTask, ...],
    model_config: ModelConfig | None = None,
) -> None: ...
def sagemaker_standards_bootstrap(app: FastAPI) -> FastAPI: ...
