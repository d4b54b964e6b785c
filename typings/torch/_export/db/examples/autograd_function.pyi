# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
import torch.nn
from torch._tensor import Tensor
import torch
class MyAutogradFunction(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x): ...
    @staticmethod
    def backward(ctx, grad_output): ...
class AutogradFunction(torch.nn.Module):
    def forward(self, x): ...
example_args: tuple[Tensor]
model: AutogradFunction
