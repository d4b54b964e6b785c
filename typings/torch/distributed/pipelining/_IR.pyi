# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.library
import torch.nn
from torch.fx import Graph
from logging import Logger
from torch._ops import OpOverload
from torch.fx.graph_module import GraphModule
from torch.fx.node import Node
from collections.abc import Callable
from enum import Enum
from typing import Any
import torch
import torch.fx as fx
from torch.distributed import ProcessGroup
from torch.export import ExportedProgram
from torch.distributed.pipelining._utils import PipeInfo
from torch.distributed.pipelining.stage import _PipelineStage
logger: Logger
PP_SUBMOD_PREFIX: str
def get_submod_name(stage_idx: int) -> Any: ...
def _find_loss_from_output_and_spec(output_val: Any, spec_val: Any) -> Any: ...
def _find_loss_output(
    mod: torch.nn.Module,
    g: fx.Graph,
    output_loss_value_spec: Any,
) -> tuple[Any, Any, Any]: ...
def _insert_stage_symbolic_backward(
    g: fx.Graph,
    loss_node: fx.Node,
    output_node: fx.Node,
) -> Graph: ...
def _move_placeholders_to_front(graph: fx.Graph) -> None: ...
class PipeSequential(torch.nn.Sequential):
    @staticmethod
    def from_sequential(sequential_instance: torch.nn.Sequential) -> PipeSequential: ...
    def forward(self, input: Any) -> Any: ...
class LossWrapper(torch.nn.Module):
    def __init__(self, module: Any, loss_fn: Any) -> None: ...
    def forward(self, *args: Any, **kwargs: Any) -> Any: ...
    module: Any
    loss_fn: Any
class TrivialLossWrapper(LossWrapper):
    def forward(self, x: Any, targets: Any) -> Any: ...
    loss_spec: bool = ...
@torch.library.impl('pippy::_pipe_split', 'BackendSelect')
def _pipe_split() -> Any: ...
aten_pipe_split_alias: OpOverload[..., Any]
def pipe_split() -> Any: ...
class MultiUseParameterConfig(Enum):
    TRANSMIT = 1
    REPLICATE = 2
MultiUseParamSpec = MultiUseParameterConfig | dict[str, MultiUseParameterConfig]
class DetachExecutor(fx.Interpreter):
    def __init__(self, module: Any, garbage_collect_values: Any = True) -> None: ...
    def run(self, *args: Any, initial_env: Any = None) -> Any: ...  # type: ignore[override]
    def call_module(self, target: Any, args: Any, kwargs: Any) -> Any: ...
    def call_function(self, target: Any, args: Any, kwargs: Any) -> Any: ...
    value_remap: dict[Any, Any]
class _NodeReference:
    def __init__(self, name: Any) -> None: ...
    name: str
class _LinearNodeList:
    def __init__(self, node_list: Any) -> None: ...
    def to_graph(self) -> Any: ...
    serialize_node_list: list[Node]
def _direct_serialization_deserialize(body: Any, nodes: Any) -> Any: ...
def _direct_serialization_reduce(self: Any) -> tuple[Any, tuple[Any, _LinearNodeList]]: ...
def _modify_graph_op_device(gm: torch.fx.GraphModule, new_device: torch.device) -> None: ...
class Pipe(torch.nn.Module):
    def __init__(
        self,
        split_gm: fx.GraphModule,
        num_stages: int,
        has_loss_and_backward: bool,
        loss_spec: Any,
    ) -> None: ...
    def forward(self, *args: Any, **kwargs: Any) -> Any: ...
    def get_stage_module(self, stage_idx: int) -> torch.nn.Module: ...
    @staticmethod
    def _number_and_count_forward_stages(gm: fx.GraphModule) -> Any: ...
    @staticmethod
    def _from_traced(
        mod: torch.nn.Module,
        exported_program: ExportedProgram,
        multi_use_param_spec: MultiUseParamSpec | None = None,
        output_loss_value_spec: Any = None,
        split_policy: Callable[[torch.fx.GraphModule], torch.fx.GraphModule] | None = None,
    ) -> Pipe: ...
    def print_readable(self) -> None: ...
    @staticmethod
    def _trace_with_export(
        mod: torch.nn.Module,
        example_args: tuple[Any, ...],
        example_kwargs: dict[str, Any] | None = None,
    ) -> ExportedProgram: ...
    @staticmethod
    def from_tracing(
        mod: torch.nn.Module,
        example_args: tuple[Any, ...],
        example_kwargs: dict[str, Any] | None = None,
        split_policy: Callable[[fx.GraphModule], fx.GraphModule] | None = None,
    ) -> Any: ...
    def __str__(self) -> str: ...
    def __repr__(self) -> str: ...
    def info(self) -> PipeInfo: ...
    def build_stage(
        self,
        stage_index: int,
        device: torch.device,
        group: ProcessGroup | None = None,
    ) -> _PipelineStage: ...
    split_gm: GraphModule
    executor: DetachExecutor
    num_stages: int
    has_loss_and_backward: bool
    loss_spec: Any
    replicated_params: list[dict[str, str]]
class SplitPoint(Enum):
    BEGINNING = 1
    END = 2
class PipeSplitWrapper:
    SplitPoint = SplitPoint
def _split_before_forward(self: Any, *args: Any, **kwargs: Any) -> Any: ...
def _split_after_forward(self: Any, *args: Any, **kwargs: Any) -> Any: ...
def annotate_split_points(mod: torch.nn.Module, spec: dict[str, SplitPoint]) -> None: ...
def pipeline(
    module: torch.nn.Module,
    mb_args: tuple[Any, ...],
    mb_kwargs: dict[str, Any] | None = None,
    split_spec: dict[str, SplitPoint] | None = None,
    split_policy: Callable[[fx.GraphModule], fx.GraphModule] | None = None,
) -> Pipe: ...
