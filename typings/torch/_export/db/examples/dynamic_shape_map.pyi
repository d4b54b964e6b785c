# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from torch._tensor import Tensor
import torch
class DynamicShapeMap(torch.nn.Module):
    def forward(self, xs, y): ...
example_args: tuple[Tensor, Tensor]
tags: set[str]
model: DynamicShapeMap
