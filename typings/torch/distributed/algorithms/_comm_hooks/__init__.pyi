# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
from torch.distributed.algorithms._comm_hooks import default_hooks as _imported_default
default = _imported_default
LOW_PRECISION_HOOKS: list[Callable[..., Any]]
