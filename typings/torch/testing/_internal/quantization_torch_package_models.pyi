# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.nn.parameter import Parameter
import torch.nn as nn
class LinearReluFunctionalChild(nn.Module):
    def __init__(self, N: Any) -> None: ...
    def forward(self, x: Any) -> Any: ...
    w1: Parameter
    b1: Parameter
class LinearReluFunctional(nn.Module):
    def __init__(self, N: Any) -> None: ...
    def forward(self, x: Any) -> Any: ...
    child: LinearReluFunctionalChild
    w1: Parameter
    b1: Parameter
