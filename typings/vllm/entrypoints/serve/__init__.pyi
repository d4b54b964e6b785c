# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.entrypoints.serve import exception_handling as exception_handling
from vllm.logger import _VllmLogger
from fastapi import FastAPI as FastAPI  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.logger import init_logger as init_logger
from vllm.entrypoints.serve.exception_handling.error_response import (
    create_error_response as create_error_response,
)
logger: _VllmLogger
def register_vllm_serve_api_routers(app: FastAPI) -> None: ...
def register_vllm_dev_api_routers(app: FastAPI) -> None: ...
__all__ = [
    'create_error_response',
    'register_vllm_serve_api_routers',
    'register_vllm_dev_api_routers',
]
