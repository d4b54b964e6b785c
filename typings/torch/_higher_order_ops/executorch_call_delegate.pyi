# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch.nn
from typing import Any
import torch
from torch._higher_order_ops.utils import register_fake
from torch._ops import HigherOrderOperator
from torch.fx.experimental.proxy_tensor import ProxyTorchDispatchMode
class ExecutorchCallDelegate(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(self, lowered_module: Any, *args: Any) -> Any: ...
executorch_call_delegate: ExecutorchCallDelegate
LOWERED_BACKEND_MODULE_TYPE: str
def trace_call_delegate(
    proxy_mode: Any,
    func_overload: Any,
    lowered_module: Any,
    *args: Any,
) -> Any: ...
@executorch_call_delegate.py_impl(torch._C.DispatchKey.CompositeExplicitAutograd)
def call_delegate_cpu(lowered_module: Any, *args: Any) -> Any: ...
@executorch_call_delegate.py_autograd_impl
def call_delegate_autograd(lowered_module: Any, *args: Any) -> Any: ...
@executorch_call_delegate.py_impl(ProxyTorchDispatchMode)
def call_delegate_proxy_torch_dispatch_mode(mode: Any, lowered_module: Any, *args: Any) -> Any: ...
@register_fake(executorch_call_delegate, skip_cache=True)
def call_delegate_fake_tensor_mode(lowered_module: Any, *args: Any) -> Any: ...
@executorch_call_delegate.py_functionalize_impl
def call_delegate_functionalize(ctx: Any, lowered_module: Any, *args: Any) -> Any: ...
def is_lowered_module(obj: Any) -> bool: ...
def get_lowered_module_name(
    root: torch.nn.Module,
    lowered_module: LOWERED_BACKEND_MODULE_TYPE,  # type: ignore[valid-type]
) -> str: ...
