# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
_MESSAGE_TEMPLATE: str
def lazy_deprecated_import(all: list[str], old_module: str, new_module: str) -> Callable: ...
