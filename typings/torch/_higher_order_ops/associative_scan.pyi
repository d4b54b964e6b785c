# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
import torch.utils._pytree
from torch._ops import _OpNamespace
from collections.abc import Callable
from typing import Any
import torch
import torch.utils._pytree as pytree
from torch._C import DispatchKey
from torch._higher_order_ops.utils import register_fake
from torch._ops import HigherOrderOperator
from torch.fx.experimental.proxy_tensor import ProxyTorchDispatchMode
aten: _OpNamespace
def wrap_combine_fn_flat(*args: Any, combine_fn: Any, spec: Any, num_leaves: Any) -> Any: ...
def _interleave(a: Any, b: Any, dim: Any = 0) -> Any: ...
def safe_map(f: Any, *args: Any) -> Any: ...
class AssociativeScanOp(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(self, combine_fn: Any, xs: Any, additional_inputs: Any) -> Any: ...
    def gen_schema(self, combine_fn: Any, xs: Any, additional_inputs: Any) -> Any: ...
associative_scan_op: AssociativeScanOp
def associative_scan(
    combine_fn: Callable[[pytree.PyTree, pytree.PyTree], pytree.PyTree],
    xs: pytree.PyTree,
    dim: int,
    reverse: bool = False,
    combine_mode: str = 'pointwise',
) -> torch.Tensor: ...
def generic_associative_scan(
    operator: Any,
    leaves: Any,
    dim: Any = 0,
    additional_inputs: Any = (),
) -> Any: ...
def trace_associative_scan(
    proxy_mode: Any,
    func_overload: Any,
    combine_fn: Callable[..., Any],
    xs: list[torch.Tensor],
    additional_inputs: tuple[torch.Tensor],
) -> Any: ...
@associative_scan_op.py_impl(DispatchKey.CompositeExplicitAutograd)
def associative_scan_op_dense(combine_fn: Any, xs: Any, additional_inputs: Any) -> Any: ...
class AssociativeScanAutogradOp(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any,
        combine_fn: Any,
        num_xs: Any,
        num_additional_inputs: Any,
        *operands: Any,
    ) -> Any: ...
    @staticmethod
    def backward(ctx: Any, *gl_ys: Any) -> Any: ...
@associative_scan_op.py_autograd_impl
def associative_scan_autograd(combine_fn: Any, xs: Any, additional_inputs: Any) -> Any: ...
@associative_scan_op.py_impl(ProxyTorchDispatchMode)
def associative_scan_proxy_mode(
    mode: Any,
    combine_fn: Any,
    xs: Any,
    additional_inputs: Any,
) -> Any: ...
@register_fake(associative_scan_op, skip_cache=True)
def assoiciative_scan_fake_tensor_mode(combine_fn: Any, xs: Any, additional_inputs: Any) -> Any: ...
@associative_scan_op.py_functionalize_impl
def associative_scan_functionalize(
    ctx: Any,
    combine_fn: Any,
    xs: Any,
    additional_inputs: Any,
) -> Any: ...
def _fake_associative_scan(combine_fn: Any, xs: Any, dim: Any, reverse: Any = False) -> Any: ...
