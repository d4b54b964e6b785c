# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch._export
import torch._export.wrappers
import torch.autograd
import torch.library
from typing import Any
import torch
from torch._C import DispatchKey
from torch._ops import HigherOrderOperator, OpOverload
from torch._subclasses import FakeTensorMode
from torch.fx.experimental._backward_state import BackwardState
from torch.fx.experimental.proxy_tensor import ProxyTorchDispatchMode
from torch.overrides import TorchFunctionMode
Tensor = torch.Tensor
@torch.library.custom_op('flex_lib::zeros_and_scatter', mutates_args=())
def zeros_and_scatter(shape: list[int], indices: list[Tensor], vals: Tensor) -> Tensor: ...
@zeros_and_scatter.register_fake
def _(shape: list[int], indices: list[Tensor], vals: Tensor) -> Tensor: ...
class ModIndex(torch.autograd.Function):
    generate_vmap_rule: bool = ...
    @staticmethod
    def forward(x: Tensor, indices: list[Tensor]) -> Tensor: ...
    @staticmethod
    def setup_context(ctx: Any, inputs: tuple[Any, ...], output: Any) -> None: ...
    @staticmethod
    def backward(ctx: Any, gradOut: Any) -> tuple[Any, Any]: ...
    @classmethod
    @torch._export.wrappers.allow_in_pre_dispatch_graph
    def apply(cls, *args: Any, **kwargs: Any) -> Any: ...
mod_index = ModIndex.apply
class TransformGetItemToIndex(TorchFunctionMode):
    def __torch_function__(
        self,
        func: OpOverload,
        types: tuple[torch._C._TensorMeta, ...],
        args: tuple[object, ...] = (),
        kwargs: dict[str, object] | None = None,
    ) -> object: ...
def trace_wrapped(*args: Any, **kwargs: Any) -> Any: ...
class TraceWrapped(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
_trace_wrapped_op: TraceWrapped
def _assert_meta(
    grad: torch.Tensor,
    size: tuple[int, ...],
    stride: tuple[int, ...],
    dtype: torch.dtype,
) -> torch.Tensor: ...
@_trace_wrapped_op.py_impl(ProxyTorchDispatchMode)
def inner_trace(
    mode: ProxyTorchDispatchMode,
    *args: Any,
    bw_state: BackwardState | None = None,
    **kwargs: Any,
) -> Any: ...
@_trace_wrapped_op.py_impl(FakeTensorMode)
def inner_fake(*args: Any, **kwargs: Any) -> None: ...
@_trace_wrapped_op.py_impl(DispatchKey.CompositeExplicitAutograd)
def _trace_wrapped_op_dense(*args: Any, fn: Any, **kwargs: Any) -> Any: ...
@_trace_wrapped_op.py_functionalize_impl
def _trace_wrapped_functionalized(ctx: Any, *args: Any, **kwargs: Any) -> Any: ...
def autograd_function_backward_rewritten(original_backward: Any) -> Any: ...
__all__ = ['trace_wrapped']
