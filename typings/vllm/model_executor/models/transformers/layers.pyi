# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
logger: _VllmLogger
RMSNorm: Any
GemmaRMSNorm: Any
def get_act_and_mul_fn(act_fn_name: str) -> Any: ...
