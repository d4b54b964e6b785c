# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
def _pin_memory_loop(
    in_queue: Any,
    out_queue: Any,
    device_id: Any,
    done_event: Any,
    device: Any,
) -> None: ...
def pin_memory(data: Any, device: Any = None) -> Any: ...
