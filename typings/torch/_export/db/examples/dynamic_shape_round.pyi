# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
from torch._tensor import Tensor
import torch
from torch._export.db.case import SupportLevel
from torch.export import Dim
class DynamicShapeRound(torch.nn.Module):
    def forward(self, x: Any) -> Any: ...
x: Tensor
dim0_x: Dim
example_args: tuple[Tensor]
tags: set[str]
support_level: SupportLevel
dynamic_shapes: dict[str, dict[int, Dim]]
model: DynamicShapeRound
