# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Callable
from torch.types import Device as _imported__device_t
_device_t = _imported__device_t
def _get_device_index(device: _device_t, optional: bool = False) -> int: ...
def _lazy_call(callable: Callable[[], None], **kwargs: Any) -> None: ...
