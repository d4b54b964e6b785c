# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
from collections import OrderedDict
import contextlib
from typing import Any
import torch
methods_OP: list[str]
methods_IO: list[str]
GETATTR_KIND: str
CLASSTYPE_KIND: str
class NodeBase:
    def __init__(
        self,
        debugName: Any = None,
        inputs: Any = None,
        scope: Any = None,
        tensor_size: Any = None,
        op_type: Any = 'UnSpecified',
        attributes: Any = '',
    ) -> None: ...
    def __repr__(self) -> str: ...
    debugName: Any
    inputs: Any
    tensor_size: Any
    kind: Any
    attributes: Any
    scope: Any
class NodePy(NodeBase):
    def __init__(self, node_cpp: Any, valid_methods: Any) -> None: ...
class NodePyIO(NodePy):
    def __init__(self, node_cpp: Any, input_or_output: Any = None) -> None: ...
    input_or_output: Any
class NodePyOP(NodePy):
    def __init__(self, node_cpp: Any) -> None: ...
class GraphPy:
    def __init__(self) -> None: ...
    def append(self, x: Any) -> None: ...
    def printall(self) -> None: ...
    def find_common_root(self) -> None: ...
    def populate_namespace_from_OP_to_IO(self) -> None: ...
    def to_proto(self) -> list[Any]: ...
    nodes_op: list[Any]
    nodes_io: OrderedDict[Any, Any]
    unique_name_to_scoped_name: dict[Any, Any]
    shallowest_scope_name: str
    scope_name_appeared: list[Any]
def parse(graph: Any, trace: Any, args: Any = None, omit_useless_nodes: Any = True) -> Any: ...
def graph(
    model: Any,
    args: Any,
    verbose: Any = False,
    use_strict_trace: Any = True,
) -> tuple[Any, Any]: ...
@contextlib.contextmanager
def _set_model_to_eval(model: Any) -> Any: ...
def _node_get(node: torch._C.Node, key: str) -> Any: ...
