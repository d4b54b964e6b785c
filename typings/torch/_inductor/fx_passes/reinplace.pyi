# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._inductor
import torch._inductor.fx_utils
import torch._ops
import torch.fx
from logging import Logger
from torch._higher_order_ops.triton_kernel_wrap import TritonKernelWrapperFunctional
from torch._ops import OpOverload, _OpNamespace
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
import torch
import torch.fx.node
from torch.utils._ordered_set import OrderedSet
log: Logger
aten: _OpNamespace
@dataclass(frozen=True)
class InplaceableOp:
    inplace_op: Callable[..., Any]
    mutated_arg: int | tuple[int, ...]
    extra_check: Callable[[torch.fx.Node], bool] = ...
    @property
    def mutated_args(self) -> tuple[int, ...]: ...
_SCATTER_OP_TO_VIEW: dict[OpOverload[..., Any], OpOverload[..., Any]]
_VIEW_OP_TO_SCATTER: dict[OpOverload[..., Any], OpOverload[..., Any]]
def graph_call_function(graph: torch.fx.Graph, fn: Any, *args: Any, **kwargs: Any) -> Any: ...
@dataclass
class ViewOp:
    target: torch._ops.OpOverload
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
def _inplace_generalized_scatter(
    inp: torch.Tensor,
    src: torch.Tensor,
    view_ops: list[ViewOp],
) -> torch.Tensor: ...
def _generalized_scatter(
    inp: torch.Tensor,
    src: torch.Tensor,
    view_ops: list[ViewOp],
) -> torch.Tensor: ...
def _decompose_scatter_functional_helper(
    graph: torch.fx.Graph,
    inp: torch.Tensor,
    src: torch.Tensor,
    view_ops: list[ViewOp],
) -> torch.fx.Node: ...
def _decompose_scatter_functional(graph: torch.fx.Graph, node: torch.fx.Node) -> torch.fx.Node: ...
def _decompose_scatter_mutating(graph: torch.fx.Graph, node: torch.fx.Node) -> torch.fx.Node: ...
_ALWAYS_MUTATING_SCATTER_OPS: OrderedSet[OpOverload[..., Any]]
def scatter_always_uses_mutation(node: torch.fx.Node) -> bool: ...
def should_reinplace_scatter(node: torch.fx.Node) -> bool: ...
def decompose_generalized_scatter(graph: torch.fx.Graph) -> None: ...
def canonicalize_view_scatter_ops(graph: torch.fx.Graph) -> None: ...
inplaceable_ops: dict[Callable[..., Any], InplaceableOp]
c10d_functional: _OpNamespace
inplaceable_collective_ops: dict[Callable[..., Any], InplaceableOp]
inplaceable_foreach_ops: dict[torch._ops.OpOverload, InplaceableOp]
inplaceable_triton_ops: OrderedSet[TritonKernelWrapperFunctional]
META_ONLY_OPS: OrderedSet[OpOverload[..., Any]]
def _get_view_base(node: torch.fx.Node) -> torch.fx.Node: ...
def _same_tensor_metadata(lhs: torch.fx.Node, rhs: torch.fx.Node) -> bool: ...
def _is_layout_preserving_view_copy_back(
    dst: torch.fx.Node,
    src: torch.fx.Node,
    mutated_arg: torch.fx.Node,
    src_base: torch.fx.Node,
) -> bool: ...
def _is_control_deps_ordering_only_use(user: torch.fx.Node, view: torch.fx.Node) -> bool: ...
def reinplace_inplaceable_ops_core(graph: torch.fx.Graph) -> None: ...
def reinplace_inplaceable_ops(
    fake_tensor_updater: torch._inductor.fx_utils.FakeTensorUpdater,
    graph: torch.fx.Graph,
) -> None: ...
outplace_op: OpOverload[..., Any]
inplace_op: OpOverload[..., Any]
