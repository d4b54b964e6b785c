# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._C import DispatchKey
from torch._higher_order_ops.utils import register_fake
from torch._ops import HigherOrderOperator
from torch.fx.experimental.proxy_tensor import ProxyTorchDispatchMode
class HintsWrapper(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(self, body_fn: Any, args: Any, kwargs: Any, hints: Any) -> Any: ...
hints_wrapper: HintsWrapper
@hints_wrapper.py_impl(DispatchKey.CompositeExplicitAutograd)
def hints_wrapper_dense(body_fn: Any, args: Any, kwargs: Any, hints: Any) -> Any: ...
@register_fake(hints_wrapper, skip_cache=True)
def hints_wrapper_fake_tensor_mode(body_func: Any, args: Any, kwargs: Any, hints: Any) -> Any: ...
@hints_wrapper.py_functionalize_impl
def hints_wrapper_functionalize(
    ctx: Any,
    body_fn: Any,
    args: Any,
    kwargs: Any,
    hints: Any,
) -> Any: ...
def trace_hints_wrapper(
    proxy_mode: Any,
    hints_wrapper: Any,
    body_fn: Any,
    args: Any,
    kwargs: Any,
    hints: Any,
) -> Any: ...
@hints_wrapper.py_impl(ProxyTorchDispatchMode)
def inner(proxy_mode: Any, body_fn: Any, args: Any, kwargs: Any, hints: Any) -> Any: ...
