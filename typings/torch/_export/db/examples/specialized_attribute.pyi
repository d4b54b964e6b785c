# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
from torch._tensor import Tensor
from enum import Enum
import torch
class Animal(Enum):
    COW = 'moo'
class SpecializedAttribute(torch.nn.Module):
    def __init__(self) -> None: ...
    def forward(self, x: Any) -> Any: ...
    a: str
    b: int
example_args: tuple[Tensor]
model: SpecializedAttribute
