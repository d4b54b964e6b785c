# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
from torch._tensor import Tensor
import torch
class UserInputMutation(torch.nn.Module):
    def forward(self, x: Any) -> Any: ...
example_args: tuple[Tensor]
tags: set[str]
model: UserInputMutation
