# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
from typing import Any
import torch
from torch._higher_order_ops.utils import register_fake
from torch._ops import HigherOrderOperator
from torch.fx.experimental.proxy_tensor import ProxyTorchDispatchMode
class Print(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(self, format_str: str, *args: object, **kwargs: object) -> None: ...
    def gen_schema(
        self,
        format_str: str,
        *args: object,
        **kwargs: object,
    ) -> torch.FunctionSchema: ...
print: Print
@print.py_impl(ProxyTorchDispatchMode)
def print_proxy_torch_dispatch_mode(
    mode: ProxyTorchDispatchMode,
    format_str: str,
    *args: object,
    **kwargs: object,
) -> None: ...
@register_fake(print, skip_cache=True)
def print_fake_tensor_mode(format_str: str, *args: object, **kwargs: object) -> Any: ...
@print.py_impl(torch._C.DispatchKey.CompositeExplicitAutograd)
def print_impl(format_str: str, *args: object, **kwargs: object) -> None: ...
def _register_dtensor_impl() -> None: ...
@print.py_functionalize_impl  # type: ignore[arg-type]
def print_func(ctx: Any, format_str: str, *args: object, **kwargs: object) -> Any: ...
