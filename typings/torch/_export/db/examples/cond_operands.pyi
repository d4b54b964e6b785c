# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
from torch._tensor import Tensor
import torch
from torch.export import Dim
x: Tensor
y: Tensor
dim0_x: Dim
class CondOperands(torch.nn.Module):
    def forward(self, x: Any, y: Any) -> Any: ...
example_args: tuple[Tensor, Tensor]
tags: set[str]
extra_inputs: tuple[Tensor, Tensor]
dynamic_shapes: dict[str, dict[int, Dim] | None]
model: CondOperands
