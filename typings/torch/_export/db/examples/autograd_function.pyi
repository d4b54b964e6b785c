# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
import torch.nn
from typing import Any
from torch._tensor import Tensor
import torch
class MyAutogradFunction(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Any) -> Any: ...
    @staticmethod
    def backward(ctx: Any, grad_output: Any) -> Any: ...
class AutogradFunction(torch.nn.Module):
    def forward(self, x: Any) -> Any: ...
example_args: tuple[Tensor]
model: AutogradFunction
