# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
from torch import Tensor
from typing import Any
import torch
from torch.autograd.function import Function
class SyncBatchNorm(Function):
    @staticmethod
    def forward(
        self: Any,
        input: Any,
        weight: Any,
        bias: Any,
        running_mean: Any,
        running_var: Any,
        eps: Any,
        momentum: Any,
        process_group: Any,
        world_size: Any,
    ) -> Tensor: ...
    @staticmethod
    def backward(
        self: Any,
        grad_output: Any,
    ) -> tuple[Any, Any, Any, Any, Any, Any, Any, Any, Any]: ...
class CrossMapLRN2d(Function):
    @staticmethod
    def forward(
        ctx: Any,
        input: Any,
        size: Any,
        alpha: Any = 0.0001,
        beta: Any = 0.75,
        k: Any = 1,
    ) -> Any: ...
    @staticmethod
    def backward(ctx: Any, grad_output: Any) -> tuple[Any, Any, Any, Any, Any]: ...
class BackwardHookFunction(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, *args: Any) -> Any: ...
    @staticmethod
    def backward(ctx: Any, *args: Any) -> Any: ...
