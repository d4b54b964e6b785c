# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch.autograd
from collections.abc import Callable, Generator, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias
import torch
from torch._C import DispatchKey
from torch._higher_order_ops.utils import register_fake
from torch._ops import HigherOrderOperator
from torch.fx import GraphModule
from torch.fx.experimental.proxy_tensor import ProxyTorchDispatchMode
_DEFER_INLINING: bool
GraphArg: TypeAlias = tuple[torch.Tensor, int, torch.SymInt, None]
@contextmanager
def defer_inlining() -> Generator[None, None, None]: ...
def _new_tensor(
    t: Any,
    new_shape: Sequence[int] | None = None,
    new_stride: Sequence[int] | None = None,
) -> Any: ...
def _redistribute(
    args: Any,
    all_placements: tuple[Any],
    mesh: Any,
    shape_stride_fn: Callable[[torch.Tensor, Any, Any], tuple[list[int], list[int]]],
) -> GraphArg: ...
def redistribute_fw_inputs(
    global_args: Any,
    all_placements: Any,
    mesh: Any,
    _: int | None = None,
) -> GraphArg: ...
def redistribute_fw_outputs(
    local_outs: Any,
    all_placements: Any,
    mesh: Any,
    num_activations: int,
) -> GraphArg: ...
def redistribute_bw_inputs(
    global_args: Any,
    all_placements: Any,
    mesh: Any,
    num_activations: int,
) -> GraphArg: ...
def redistribute_bw_outputs(
    local_outs: Any,
    all_placements: Any,
    mesh: Any,
    _: int | None = None,
) -> GraphArg: ...
class LocalMapHOP(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(self, gm: GraphModule, *args: Any, **kwargs: Any) -> Any: ...
local_map_hop: LocalMapHOP
def create_hop_fw_bw(
    fw_gm: GraphModule,
    *_args: Any,
) -> tuple[GraphModule, GraphModule, int, int, set[int]]: ...
class LocalMapAutogradOp(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any,
        fw_gm: GraphModule,
        bw_gm: GraphModule,
        num_fw_ins: int,
        num_fw_outs: int,
        filtered_grads_idx: set[int],
        *args: Any,
        **kwargs: Any,
    ) -> tuple[torch.Tensor | None, ...]: ...
    @staticmethod
    def backward(ctx: Any, *_grads: tuple[torch.Tensor]) -> tuple[torch.Tensor | None, ...]: ...
@local_map_hop.py_impl(torch._C.DispatchKey.Autograd)
def autograd_key(fw_gm: GraphModule, *args: Any, **kwargs: Any) -> Any: ...
@local_map_hop.py_functionalize_impl
def functional_mode_key(
    ctx: Any,
    gm: GraphModule,
    *args: Any,
    **kwargs: Any,
) -> tuple[torch.Tensor]: ...
@register_fake(local_map_hop, skip_cache=True)
def fake_mode_key(gm: GraphModule, *args: Any, **kwargs: Any) -> GraphArg: ...
def _proxy_mode_arg(proxy_mode: ProxyTorchDispatchMode, arg: Any) -> Any: ...
def proxy_mode_key_common(
    proxy_mode: ProxyTorchDispatchMode,
    gm: GraphModule,
    *args: Any,
    **kwargs: Any,
) -> tuple[torch.Tensor]: ...
@local_map_hop.py_impl(ProxyTorchDispatchMode)
def proxy_mode_key(
    proxy_mode: ProxyTorchDispatchMode,
    gm: GraphModule,
    *args: Any,
    **kwargs: Any,
) -> tuple[torch.Tensor]: ...
@local_map_hop.py_impl(DispatchKey.CompositeExplicitAutograd)
def real_impl(gm: GraphModule, *args: Any, **kwargs: Any) -> tuple[torch.Tensor]: ...
