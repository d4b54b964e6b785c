# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.platforms import current_platform as current_platform
FUSIONS: tuple[str, str, str, str, str, str]
def fusion_enabled(name: str) -> bool: ...
