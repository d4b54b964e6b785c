# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import contextlib
from collections.abc import Callable
import torch
INTERMEDIATE_HOOKS: list[Callable[[str, torch.Tensor], None]]
@contextlib.contextmanager
def intermediate_hook(fn: Any) -> Any: ...
def run_intermediate_hooks(name: Any, val: Any) -> None: ...
