# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
from torch._ops import _OpNamespace
from typing import Any
_any_value: Any
from collections.abc import Callable, Sequence
from typing import TypeAlias
import torch
from torch.fx import Node
aten: _OpNamespace
prims: _OpNamespace
_HandlerType: TypeAlias = Callable[[Node], bool]
propagate_rules: dict[torch._ops.OpOverload, _HandlerType]
def _register_propagate_rule(
    aten_op: torch._ops.OpOverload | Sequence[torch._ops.OpOverload],
    handler: _HandlerType,
) -> _HandlerType: ...
def register_propagate_rule(
    aten_op: torch._ops.OpOverload | Sequence[torch._ops.OpOverload],
) -> Callable[[_HandlerType], _HandlerType]: ...
def propagate_scale_by(nodes_with_chunking_meta: Sequence[Node]) -> None: ...
@register_propagate_rule([aten.div.Tensor])
def propagate_div(div_node: Node) -> bool: ...
@register_propagate_rule([aten.where.self])
def propagate_where(where_node: Node) -> bool: ...
@register_propagate_rule([aten.exp.default, aten.log.default, aten.tanh.default, aten.eq.Tensor])
def propagate_requires_no_scaling(out_node: Node) -> bool: ...
@register_propagate_rule(_any_value)
def propagate_general_copy(out_node: Node) -> bool: ...
@register_propagate_rule(aten.scatter.value)
def propagate_scatter_value(out_node: Node) -> bool: ...
@register_propagate_rule([aten.add.Tensor, aten.sub.Tensor])
def propagate_add_sub(out_node: Node) -> bool: ...
@register_propagate_rule([prims.fma.default])
def propagate_fma(out_node: Node) -> bool: ...
