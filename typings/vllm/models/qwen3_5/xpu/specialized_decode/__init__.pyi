# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
MAX_DECODE_ROWS: int
MAX_ROUTED_ROWS: int
def is_requested(vllm_config: Any) -> bool: ...
