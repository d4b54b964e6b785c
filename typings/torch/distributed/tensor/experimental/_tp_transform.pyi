# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from torch._ops import _OpNamespace
from torch._tensor import Tensor
from collections.abc import Sequence
from typing import Any
import torch
from torch.distributed.tensor import DeviceMesh
from torch.distributed.tensor._dtensor_spec import DTensorSpec
from torch.distributed.tensor._op_schema import OpSchema, OpSpec, OutputSharding, OutputSpecType
from torch.distributed.tensor.parallel.style import ParallelStyle
from torch.distributed.tensor.placement_types import Placement
from torch.export import ExportedProgram
from torch.export.exported_program import ExportGraphSignature
from torch.fx import GraphModule
from torch.fx.node import Node
from torch.fx.passes.infra.pass_base import PassBase, PassResult
aten: _OpNamespace
def tensor_parallel_transformation(
    exported_program: ExportedProgram,
    rank: int,
    world_size: int,
    device_type: str,
    parallel_strategies: dict[str, ParallelStyle],
) -> ExportedProgram: ...
class _TensorParallelTransformPass(PassBase):
    def __init__(
        self,
        rank: int,
        world_size: int,
        device_type: str,
        state_dict: dict[str, torch.Tensor],
        graph_signature: ExportGraphSignature,
        parallel_strategies: dict[str, ParallelStyle],
    ) -> None: ...
    def call(self, graph_module: Any) -> PassResult: ...
    rank: int
    mesh: DeviceMesh
    state_dict: dict[str, Tensor]
    graph_signature: ExportGraphSignature
    parallel_strategies: dict[str, ParallelStyle]
def _generate_parameter_and_buffer_placements(
    params_and_buffers: list[str],
    parallel_strategies: dict[str, ParallelStyle],
) -> dict[str, Placement]: ...
def _mark_tensor_parallel_shardings(
    gm: GraphModule,
    graph_signature: ExportGraphSignature,
    mesh: DeviceMesh,
    parameter_placements: dict[str, Placement],
) -> dict[Node, OpSpec]: ...
def _get_input_node_fqn(input_name: str, graph_signature: ExportGraphSignature) -> str: ...
def _mark_sharding(
    gm: GraphModule,
    graph_signature: ExportGraphSignature,
    mesh: DeviceMesh,
    parameter_placements: dict[str, Placement],
) -> dict[Node, OpSpec]: ...
def _get_output_spec_from_output_sharding(output_sharding: OutputSharding) -> DTensorSpec: ...
def _create_placement_strategy(
    node: Node,
    mesh: DeviceMesh,
    placements: tuple[Placement, ...],
    input_specs: Sequence[DTensorSpec] | None = None,
) -> OpSpec: ...
def _populate_tensor_meta(node: Node, output_spec: OutputSpecType) -> None: ...
def _generate_default_output_sharding(
    node: Node,
    mesh: DeviceMesh,
    op_schema: OpSchema,
) -> OutputSharding: ...
def _partitioner(gm: torch.fx.GraphModule) -> torch.fx.GraphModule: ...
def _partition_val(val: Any, spec: DTensorSpec) -> Any: ...
def _insert_reshard_gm(
    gm: torch.fx.GraphModule,
    node: Node,
    input_arg: Node,
    input_arg_spec: DTensorSpec,
    desired_spec: DTensorSpec,
) -> None: ...
def _clean_up_graph_metadata(gm: torch.fx.GraphModule) -> None: ...
def _get_input_node_specs(
    node: Node,
    placement_strategies: dict[Node, OpSpec],
) -> tuple[DTensorSpec, ...]: ...
def _get_op_schema(node: Node, placement_strategies: dict[Node, OpSpec]) -> OpSchema: ...
def _shard_state_dict(
    state_dict: dict[str, torch.Tensor],
    placement_strategies: dict[Node, OpSpec],
    graph_signature: ExportGraphSignature,
    mesh: DeviceMesh,
) -> None: ...
__all__ = ['tensor_parallel_transformation']
