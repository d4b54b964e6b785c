# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from pydantic.type_adapter import TypeAdapter
from typing import Any
from vllm.logger import _VllmLogger
import functools
from typing import Literal
from fastapi import FastAPI, Request  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
logger: _VllmLogger
router: Any
PydanticVllmConfig: TypeAdapter[VllmConfig]
def _get_vllm_env_vars() -> dict[Any, Any]: ...
@functools.lru_cache(maxsize=1)
def _get_system_env_info_cached() -> Any: ...
@router.get('/server_info')
async def show_server_info(
    raw_request: Request,
    config_format: Literal['text', 'json'] = 'text',
) -> Any: ...
def attach_router(app: FastAPI) -> None: ...
