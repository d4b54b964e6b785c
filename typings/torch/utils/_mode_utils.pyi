# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
from typing import Any, TypeVar
import torch
T = TypeVar('T')
def all_same_mode(modes: Any) -> bool: ...
no_dispatch = torch._C._DisableTorchDispatch
