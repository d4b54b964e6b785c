# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch._ops
import torch.fx
from enum import Enum
from typing import Any
import torch
from torch.fx import Node
from torch.fx._compatibility import compatibility
class _ViewType(Enum):
    NonView = 0
    SingleOutputView = 1
    MultiOutputView = 2
def _is_view_op(tgt: object) -> bool | None: ...
def _get_view_type(tgt: object) -> _ViewType: ...
@compatibility(is_backward_compatible=False)
class _FunctionalizationMetadataProp(torch.fx.Interpreter):
    def run_node(self, node: Node) -> Any: ...
    def propagate(self, *args: object) -> Any: ...
    multi_output_view_nodes: dict[Any, Any]
    node_counter: int
def _schemas_match(
    functional_schema: torch._C.FunctionSchema,
    inplace_schema: torch._C.FunctionSchema,
) -> bool: ...
def _maybe_get_inplace_op(op: object) -> torch._ops.OpOverload | None: ...
_VIEW_INVERSE_MAP: dict[torch._ops.OpOverload, torch._ops.OpOverload]
def _get_all_later_node_usages(tensor_aliases: set[Node], op_index: int) -> set[Node]: ...
def _get_view_inverse_node_usages(
    later_node_usages: set[Node],
    self_aliases: set[Node],
) -> set[Node]: ...
@compatibility(is_backward_compatible=True)
def reinplace(gm: torch.fx.GraphModule, *sample_args: Any) -> torch.fx.GraphModule: ...
__all__ = ['reinplace']
