# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
from typing import Any
import abc
import torch
from torch._ops import HigherOrderOperator
class BaseHOP(HigherOrderOperator, abc.ABC):
    def __init__(self, hop_name: Any) -> None: ...
    def __call__(self, subgraph: Any, *operands: Any, **kwargs: Any) -> Any: ...
    def _call_Autograd(self, subgraph: Any, *operands: Any, **kwargs: Any) -> Any: ...
    def _call_CompositeExplicitAutograd(
        self,
        subgraph: Any,
        *operands: Any,
        **kwargs: Any,
    ) -> Any: ...
    def _call_ProxyTorchDispatchMode(
        self,
        proxy_mode: Any,
        subgraph: Any,
        *operands: Any,
        **kwargs: Any,
    ) -> Any: ...
    def _fake_impl(self, subgraph: Any, *operands: Any, **kwargs: Any) -> Any: ...
    def _call_Functionalize(
        self,
        ctx: Any,
        subgraph: Any,
        *operands: Any,
        **kwargs: Any,
    ) -> Any: ...
    def gen_schema(self, subgraph: Any, *operands: Any, **kwargs: Any) -> Any: ...
class BaseHOPFunction(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, hop: Any, subgraph: Any, kwargs: Any, *operands: Any) -> Any: ...
    @staticmethod
    def backward(ctx: Any, *grad_outputs: Any) -> Any: ...
class FunctionWithNoFreeVars:
    def __init__(self, fn: Any) -> None: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    fn: Any
