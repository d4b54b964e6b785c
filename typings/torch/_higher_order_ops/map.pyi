# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
import torch.fx
import torch.fx.node
import torch.utils._pytree
from collections.abc import Callable, Sequence
from typing import Any
from typing_extensions import TypeVarTuple
import torch
import torch.utils._pytree as pytree
from torch._C import DispatchKey
from torch._higher_order_ops.utils import register_fake
from torch._ops import HigherOrderOperator
from torch.fx.experimental.proxy_tensor import ProxyTorchDispatchMode
class MapImpl(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(
        self,
        f: Callable[..., Any],
        xs: Sequence[torch.Tensor],
        pos_args: Sequence[torch.fx.node.BaseArgumentTypes],
        *,
        mutated_arg_indices: str = '',
    ) -> Any: ...
    def gen_schema(self, f: Any, xs: Any, pos_args: Any, mutated_arg_indices: str = '') -> Any: ...
map_impl: MapImpl
def map(
    f: Callable[[pytree.PyTree, tuple[pytree.PyTree, ...]], pytree.PyTree],
    xs: pytree.PyTree | torch.Tensor,
    *args: TypeVarTuple,
) -> Any: ...
class MapAutogradOp(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, f: Any, num_mapped_args: Any, *flat_args: Any) -> Any: ...
    @staticmethod
    def backward(ctx: Any, *flat_grads: Any) -> Any: ...
def _broadcast_to_batch(output: Any, batch_size: Any) -> Any: ...
def trace_map(
    proxy_mode: Any,
    func_overload: HigherOrderOperator,
    f: Callable[..., Any],
    xs: Sequence[torch.Tensor],
    pos_args: Sequence[torch.fx.node.BaseArgumentTypes],
    mutated_arg_indices: str = '',
) -> Any: ...
@map_impl.py_impl(DispatchKey.CompositeExplicitAutograd)
def map_dense(f: Any, xs: Any, pos_args: Any, mutated_arg_indices: Any = '') -> Any: ...
@map_impl.py_autograd_impl
def map_autograd(f: Any, xs: Any, pos_args: Any, mutated_arg_indices: Any = '') -> Any: ...
@map_impl.py_impl(ProxyTorchDispatchMode)
def map_proxy_torch_dispatch_mode(
    mode: Any,
    f: Any,
    xs: Any,
    pos_args: Any,
    mutated_arg_indices: Any = '',
) -> Any: ...
@register_fake(map_impl, skip_cache=True)
def map_fake_tensor_mode(f: Any, xs: Any, pos_args: Any, mutated_arg_indices: Any = '') -> Any: ...
@map_impl.py_functionalize_impl
def map_functionalize(
    ctx: Any,
    f: Any,
    xs: Any,
    pos_args: Any,
    mutated_arg_indices: Any = '',
) -> Any: ...
def _fake_map(f: Any, x: Any, *args: Any) -> Any: ...
