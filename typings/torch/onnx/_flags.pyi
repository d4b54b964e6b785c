# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
logger: Logger
def _load_boolean_flag(
    name: str,
    *,
    this_will: str,
    deprecated: bool = False,
    default: bool = False,
) -> bool: ...
ENABLE_DRAFT_EXPORT: bool
PREFER_DEFERRED_RUNTIME_ASSERTS_OVER_GUARDS: bool
