# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.platforms import current_platform as current_platform
HOPPER_CAPABILITY: int
def is_hopper() -> bool: ...
