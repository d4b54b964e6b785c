# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
from torch._higher_order_ops.base_hop import BaseHOP
class ForeachMap(BaseHOP):
    def __init__(self) -> None: ...
    def __call__(self, fn: Any, *operands: Any, **kwargs: Any) -> Any: ...  # type: ignore[override]
_foreach_map: ForeachMap
def foreach_map(op: Callable[..., Any], *operands: Any, **kwargs: dict[str, Any]) -> Any: ...
