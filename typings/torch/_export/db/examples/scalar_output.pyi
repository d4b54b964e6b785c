# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
from torch._tensor import Tensor
import torch
from torch.export import Dim
x: Tensor
dim1_x: Dim
class ScalarOutput(torch.nn.Module):
    def __init__(self) -> None: ...
    def forward(self, x: Any) -> Any: ...
example_args: tuple[Tensor]
tags: set[str]
dynamic_shapes: dict[str, dict[int, Dim]]
model: ScalarOutput
