# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
from torch._tensor import Tensor
import torch
def test_decorator(func: Any): ...
class Decorator(torch.nn.Module):
    @test_decorator
    def forward(self, x: Any, y: Any) -> Any: ...
example_args: tuple[Tensor, Tensor]
model: Decorator
