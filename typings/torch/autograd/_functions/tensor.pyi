# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import deprecated
from torch.autograd.function import Function
class Type(Function):
    @staticmethod
    @deprecated('`torch.autograd._functions.Type` is deprecated as of PyTorch 2.1, please use `torch.tensor.to(dtype=dtype)` instead.')
    def forward(ctx, i, dest_type): ...
    @staticmethod
    def backward(ctx, grad_output): ...
class Resize(Function):
    @staticmethod
    def forward(ctx, tensor, sizes): ...
    @staticmethod
    def backward(ctx, grad_output): ...
