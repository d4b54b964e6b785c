# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
from torch._tensor import Tensor
import torch
class ListUnpack(torch.nn.Module):
    def forward(self, args: list[torch.Tensor]) -> Any: ...
example_args: tuple[list[Tensor]]
tags: set[str]
model: ListUnpack
