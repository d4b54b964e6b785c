# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
from torch._ops import OpOverload
from typing import Any
import torch
from torch._C import DispatchKey
from torch._higher_order_ops.utils import register_fake
from torch._ops import HigherOrderOperator
from torch.fx.experimental.proxy_tensor import ProxyTorchDispatchMode
ALLOWABLE_OPS: list[OpOverload[..., Any]]
class OutDtypeOperator(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(self, op: Any, output_dtype: Any, *args: Any) -> Any: ...
out_dtype: OutDtypeOperator
def trace_out_dtype(
    proxy_mode: Any,
    func_overload: Any,
    op: Any,
    output_dtype: Any,
    *args: Any,
) -> Any: ...
@out_dtype.py_impl(DispatchKey.CompositeExplicitAutograd)
def out_dtype_dense(op: torch._ops.OpOverload, output_dtype: torch.dtype, *args: Any) -> Any: ...
def is_int_mm(op: Any, output_dtype: Any, args: Any) -> Any: ...
def out_dtype_fallback(op: Any, output_dtype: Any, *args: Any) -> Any: ...
@out_dtype.py_impl(ProxyTorchDispatchMode)
def out_dtype_proxy(
    mode: ProxyTorchDispatchMode,
    op: torch._ops.OpOverload,
    output_dtype: torch.dtype,
    *args: Any,
) -> Any: ...
@register_fake(out_dtype, skip_cache=True)
def out_dtype_fake_tensor_mode(
    op: torch._ops.OpOverload,
    output_dtype: torch.dtype,
    *args: Any,
) -> Any: ...
@out_dtype.py_functionalize_impl
def out_dtype_func(ctx: Any, op: Any, output_dtype: Any, *args: Any) -> Any: ...
