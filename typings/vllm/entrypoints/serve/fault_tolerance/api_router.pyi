# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
_any_value: Any
from fastapi import BackgroundTasks, FastAPI, Request  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.engine.protocol import EngineClient
from vllm.v1.fault_tolerance.utils import FaultToleranceRequest
logger: _VllmLogger
router: Any
def _validate_payload(body: dict[Any, Any]) -> tuple[str, dict[Any, Any], str]: ...
@router.post('/v1/fault_tolerance/apply', dependencies=[_any_value], responses=_any_value)
async def process_fault_tolerance_instruction(
    raw_request: Request,
    background_tasks: BackgroundTasks,
) -> Any: ...
async def _run_fault_recovery(client: EngineClient, ft_request: FaultToleranceRequest) -> None: ...
@router.get('/v1/fault_tolerance/status')
async def get_status(raw_request: Request) -> Any: ...
def register_fault_tolerance_api_router(app: FastAPI) -> None: ...
