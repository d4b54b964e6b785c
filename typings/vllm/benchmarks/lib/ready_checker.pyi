# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import aiohttp  # type: ignore[import-not-found, import-untyped]
from vllm.benchmarks.lib.endpoint_request_func import (
    RequestFunc,
    RequestFuncInput,
    RequestFuncOutput,
)
logger: _VllmLogger
async def wait_for_endpoint(
    request_func: RequestFunc,
    test_input: RequestFuncInput,
    session: aiohttp.ClientSession,
    timeout_seconds: int = 600,
    retry_interval: int = 5,
) -> RequestFuncOutput: ...
