# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from typing_extensions import deprecated
from torch.autograd.function import Function
class Type(Function):
    @staticmethod
    @deprecated('`torch.autograd._functions.Type` is deprecated as of PyTorch 2.1, please use `torch.tensor.to(dtype=dtype)` instead.')
    def forward(ctx: Any, i: Any, dest_type: Any) -> Any: ...
    @staticmethod
    def backward(ctx: Any, grad_output: Any) -> tuple[Any, Any]: ...
class Resize(Function):
    @staticmethod
    def forward(ctx: Any, tensor: Any, sizes: Any) -> Any: ...
    @staticmethod
    def backward(ctx: Any, grad_output: Any) -> tuple[Any, Any]: ...
