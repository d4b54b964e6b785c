# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
from typing_extensions import deprecated as _deprecated
@_deprecated(_any_value, category=FutureWarning)
def worker_init_fn(worker_id: Any) -> None: ...
