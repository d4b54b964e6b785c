# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._C import (
    _get_backcompat_broadcast_warn as _get_backcompat_broadcast_warn,
    _get_backcompat_keepdim_warn as _get_backcompat_keepdim_warn,
    _set_backcompat_broadcast_warn as _set_backcompat_broadcast_warn,
    _set_backcompat_keepdim_warn as _set_backcompat_keepdim_warn,
)
class Warning:
    def __init__(self, setter: Any, getter: Any) -> None: ...
    def set_enabled(self, value: Any) -> None: ...
    def get_enabled(self) -> Any: ...
    enabled: property = ...
    setter: Any
    getter: Any
broadcast_warning: Warning
keepdim_warning: Warning
