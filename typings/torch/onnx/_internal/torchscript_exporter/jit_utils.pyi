# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
from re import Pattern
import dataclasses
from collections.abc import Sequence
from typing import Any
import torch
from torch import _C
_ATTR_PATTERN: Pattern[str]
_SKIP_NODE_ATTRIBUTES: set[str]
@dataclasses.dataclass
class GraphContext:
    graph: _C.Graph
    block: _C.Block
    opset: int
    original_node: _C.Node
    params_dict: dict[str, _C.IValue]
    env: dict[_C.Value, _C.Value]
    values_in_env: set[_C.Value]
    new_nodes: list[_C.Node] = dataclasses.field(default_factory=list)
    def __getattr__(self, name: str) -> Any: ...
    def op(
        self,
        opname: str,
        *raw_args: torch.Tensor | _C.Value,
        outputs: int = 1,
        **kwargs: Any,
    ) -> Any: ...
    def aten_op(self, operator: str, *args: Any, overload_name: str = '', **kwargs: Any) -> Any: ...
    at = aten_op
    def onnxscript_op(
        self,
        onnx_fn: Any,
        *raw_args: torch.Tensor | _C.Value,
        outputs: int = 1,
        **kwargs: Any,
    ) -> Any: ...
def add_op_with_blocks(
    graph_context: GraphContext,
    opname: str,
    *inputs: _C.Value,
    outputs: int = 1,
    n_blocks: int = 1,
    **attributes: Any,
) -> tuple[Any, tuple[GraphContext, ...], _C.Node]: ...
def _add_op(
    graph_context: GraphContext,
    opname: str,
    *args: torch.Tensor | _C.Value,
    outputs: int = 1,
    **kwargs: Any,
) -> Any: ...
def _const_if_tensor(graph_context: GraphContext, arg: Any) -> Any: ...
def _create_node(
    graph_or_block: _C.Graph | _C.Block,
    domain_op: str,
    inputs: Sequence[Any],
    attributes: dict[Any, Any],
    params_dict: dict[Any, Any],
    opset_version: int,
    n_outputs: int,
    shape_inference: bool = True,
) -> _C.Node: ...
def _is_onnx_list(value: Any) -> bool: ...
def _scalar(x: torch.Tensor) -> Any: ...
def _add_attribute(node: _C.Node, key: str, value: Any, aten: bool) -> Any: ...
def _is_tensor(x: _C.Value) -> bool: ...
def get_device_from_value(value: _C.Value) -> torch.device | None: ...
def parse_node_kind(kind: str) -> tuple[str, str]: ...
def is_aten(domain: str) -> bool: ...
def is_prim(domain: str) -> bool: ...
def is_onnx(domain: str) -> bool: ...
