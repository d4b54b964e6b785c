# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.library import Library
from typing import Any
from torch import Tensor
from torch.autograd import Function
_test_lib_def: Library
_test_lib_impl: Library
class Realize(Function):
    @staticmethod
    def forward(ctx: object, x: Tensor) -> Tensor: ...
    @staticmethod
    def backward(ctx: Any, *grad_output: Any) -> Any: ...
def realize(x: Tensor) -> Tensor: ...
dispatch_key: str
