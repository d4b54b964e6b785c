# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Generator
from contextlib import AbstractContextManager, contextmanager
from typing import Any
import torch.nn as nn
from torch.distributed._composable.contract import _State, contract
@contextmanager
def _no_hook(module: nn.Module, user_ctx: AbstractContextManager | None = None) -> Any: ...
class _CheckpointState(_State):
    enable_hook: bool = False
    _ac_generator: Generator[None, None, None] | None
@contract(_CheckpointState)  # type: ignore[arg-type]
def checkpoint(module: nn.Module, **kwargs: Any) -> nn.Module: ...
