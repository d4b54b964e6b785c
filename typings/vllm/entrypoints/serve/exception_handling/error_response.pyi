# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from http import HTTPStatus
from vllm.entrypoints.serve.engine.protocol import ErrorResponse
logger: _VllmLogger
def create_error_response(
    message: str | Exception,
    err_type: str = 'BadRequestError',
    status_code: HTTPStatus = ...,
    param: str | None = None,
) -> ErrorResponse: ...
