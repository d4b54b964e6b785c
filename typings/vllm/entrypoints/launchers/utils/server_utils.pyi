# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
import asyncio
from argparse import Namespace
from contextlib import asynccontextmanager
from fastapi import FastAPI  # type: ignore[attr-defined, import-not-found, import-untyped]
logger: _VllmLogger
def load_log_config(log_config_file: str | None) -> dict[Any, Any] | None: ...
def get_uvicorn_log_config(args: Namespace) -> dict[Any, Any] | None: ...
_running_tasks: set[asyncio.Task]
@asynccontextmanager
def lifespan(app: FastAPI) -> Any: ...
