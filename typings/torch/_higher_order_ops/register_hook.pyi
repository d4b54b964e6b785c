# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
import torch
from torch._ops import HigherOrderOperator
class RegisterHookOp(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(
        self,
        tensor: torch.Tensor,
        hook_body: Callable[..., Any],
        *freevars: Any,
    ) -> torch.Tensor: ...
register_hook_op: RegisterHookOp
