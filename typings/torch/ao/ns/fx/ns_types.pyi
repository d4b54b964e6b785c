# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import enum
from collections.abc import Callable
from typing import Any, NamedTuple
from torch.fx.graph import Node
class NSSingleResultValuesType(str, enum.Enum):
    WEIGHT = 'weight'
    NODE_OUTPUT = 'node_output'
    NODE_INPUT = 'node_input'
class NSSubgraph(NamedTuple):
    start_node: Node
    end_node: Node
    base_op_node: Node
NSSingleResultType = dict[str, Any]
NSResultsType = dict[str, dict[str, dict[str, list[NSSingleResultType]]]]
NSNodeTargetType = Callable | str
