# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.types import _bool
from contextlib import contextmanager
import torch as torch
from torch.backends import (
    __allow_nonbracketed_mutation as __allow_nonbracketed_mutation,
    ContextProp as ContextProp,
    PropModule as PropModule,
)
def is_available() -> _bool: ...
def set_flags(_enabled: Any) -> tuple[_bool,]: ...
@contextmanager
def flags(enabled: Any = False) -> Any: ...
__all__ = ['is_available', 'flags', 'set_flags']
