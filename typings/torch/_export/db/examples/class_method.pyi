# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
from torch._tensor import Tensor
from torch.nn.modules.linear import Linear
import torch
class ClassMethod(torch.nn.Module):
    @classmethod
    def method(cls, x: Any) -> Any: ...
    def __init__(self) -> None: ...
    def forward(self, x: Any) -> Any: ...
    linear: Linear
example_args: tuple[Tensor]
model: ClassMethod
