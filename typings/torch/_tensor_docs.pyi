# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
def add_docstr_all(method: str, docstr: str) -> None: ...
common_args: Any
new_common_args: Any
