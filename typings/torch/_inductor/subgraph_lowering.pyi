# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._inductor.ir
import torch._ops
import torch.fx
from torch.fx._symbolic_trace import Tracer
from torch.fx.proxy import Proxy
from collections.abc import Callable, Generator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar
from typing_extensions import ParamSpec
import torch
from torch.utils._ordered_set import OrderedSet
from torch._inductor import ir
from torch._inductor.graph import GraphLowering
from torch._inductor.virtualized import WrapperHandler
T = TypeVar('T')
_P = ParamSpec('_P')
OpOverload = torch._ops.OpOverload
LoweringDict = dict[OpOverload | str, Callable[..., Any]]
TargetType = Callable[..., Any] | str
class PointwiseSubgraphLowering(torch.fx.Interpreter):
    graph_outputs: list[ir.IRNode] | None
    root_graph: GraphLowering
    _current_op: TargetType | None
    allowed_mutations: OrderedSet[OpOverload] | None
    additional_lowerings: LoweringDict | None
    buffers: list[ir.Buffer]
    mutated_buffers: OrderedSet[str]
    def __init__(
        self,
        gm: torch.fx.GraphModule,
        root_graph_lowering: GraphLowering,
        allowed_mutations: OrderedSet[OpOverload] | None = None,
        additional_lowerings: LoweringDict | None = None,
    ) -> None: ...
    @contextmanager
    def _op_context(self, op: TargetType) -> Generator[None, None, None]: ...
    def _approved_mutator(self) -> bool: ...
    def mark_buffer_mutated(self, name: str) -> None: ...
    def register_buffer(self, buffer: ir.Buffer, *, set_name: bool = False) -> str: ...
    def __getattr__(self, name: str) -> Any: ...
    def call_function(self, target: TargetType, args: Any, kwargs: dict[str, Any]) -> Any: ...
    def output(self, target: str, args: tuple[Any], kwargs: dict[str, Any]) -> None: ...  # type: ignore[override]
@dataclass
class InputDescriptor:
    dtype: torch.dtype
    device: torch.device
SubgraphInput: Any
class TracingOpsHandler(WrapperHandler):
    def __init__(self, tracer: torch.fx.Tracer, num_inputs: int) -> None: ...
    def placeholder(self, idx: int) -> torch.fx.Proxy: ...
    def output(self, *args: tuple[object]) -> None: ...
    tracer: Tracer
    placeholders: list[Proxy]
def lower_pointwise_subgraph(
    subgraph: ir.Subgraph,
    inputs: list[SubgraphInput],
) -> Callable[_P, Any]: ...
