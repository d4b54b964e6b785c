# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
from logging import Logger
from torch._ops import _OpNamespace
_any_value: Any
from collections.abc import Callable, Sequence
from enum import Enum
from queue import Queue
from typing import Any, TypeAlias
import torch
from torch.fx import Graph, Node
log: Logger
aten: _OpNamespace
prims: _OpNamespace
class PropagateStatus(Enum):
    SUCCEED_NO_CHANGE = 0
    SUCCEED_WITH_CHANGE = 1
    FAIL = 2
_HandlerRetType: TypeAlias = PropagateStatus | tuple[PropagateStatus, PropagateStatus]
_HandlerType: TypeAlias = Callable[[Node], _HandlerRetType]
propagate_rules: dict[torch._ops.OpOverload, _HandlerType]
def _register_propagate_rule(
    aten_op: torch._ops.OpOverload | Sequence[torch._ops.OpOverload],
    handler: _HandlerType,
) -> _HandlerType: ...
def register_propagate_rule(
    aten_op: torch._ops.OpOverload | Sequence[torch._ops.OpOverload],
) -> Callable[[_HandlerType], _HandlerType]: ...
def _is_success(*statuslist: PropagateStatus) -> bool: ...
def _enqueue(queue: Queue, item: Node) -> None: ...
def can_reach_amplified_node(
    graph: Graph,
    amplifier_node: Node,
    is_fwd: bool,
) -> dict[Node, bool]: ...
def propagate(amplifier_node: Node) -> None: ...
def propagate_single_node(
    queue: Queue,
    fwd_filter: dict[Node, bool],
    bwd_filter: dict[Node, bool],
    node: Node,
) -> None: ...
def _bool_to_status(changed: bool) -> PropagateStatus: ...
@register_propagate_rule(aten.addmm.default)
def propagate_addmm(addmm_node: Node) -> _HandlerRetType: ...
@register_propagate_rule(aten.mm.default)
def propagate_mm(mm_node: Node) -> _HandlerRetType: ...
@register_propagate_rule(_any_value)
def propagate_general_copy_metadata(
    out_node: Node,
    ignore_broadcast: bool = False,
) -> _HandlerRetType: ...
@register_propagate_rule([aten.squeeze.dim, aten.gather.default, aten.scatter.value, aten.scatter_add.default])
def propagate_general_copy_metadata_ignore_broadcast(out_node: Node) -> _HandlerRetType: ...
@register_propagate_rule([aten.amax.default, aten.sum.dim_IntList])
def propagate_reduce(reduce_node: Node) -> _HandlerRetType: ...
@register_propagate_rule(aten.permute.default)
def propagate_permute(permute_node: Node) -> _HandlerRetType: ...
@register_propagate_rule([aten.full.default])
def propagate_nop(node: Node) -> _HandlerRetType: ...
@register_propagate_rule(aten.unsqueeze.default)
def propagate_unsqueeze(unsqueeze_node: Node) -> _HandlerRetType: ...
def _find_chunk_dim_after_reshape(
    old_shape: Sequence[int],
    new_shape: Sequence[int],
    chunk_dim: int,
) -> int | None: ...
@register_propagate_rule(aten.view.default)
def propagate_view(view_node: Node) -> _HandlerRetType: ...
@register_propagate_rule([aten.expand.default])
def propagate_expand(expand_node: Node) -> _HandlerRetType: ...
@register_propagate_rule([aten.sum.default])
def propagate_sum_to_scalar(sum_node: Node) -> _HandlerRetType: ...
