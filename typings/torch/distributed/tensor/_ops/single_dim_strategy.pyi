# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
from logging import Logger
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar
from typing_extensions import TypeIs
import torch
from torch._ops import OpOverload
from torch.distributed.tensor._dtensor_spec import DTensorSpec, TensorMeta
from torch.distributed.tensor._op_schema import (
    ArgsType,
    KwargsType,
    OpSchema,
    OpStrategy,
    RuntimeSchemaInfo,
    StrategyType,
)
from torch.distributed.tensor.device_mesh import DeviceMesh
from torch.distributed.tensor.placement_types import _StridedShard, Placement, Shard
logger: Logger
def _is_sharding(p: Placement) -> TypeIs[Shard | _StridedShard]: ...
class _ShardingPlaceholder:
    dim: int
    def __init__(self, dim: int) -> None: ...
    def __repr__(self) -> str: ...
_StrategyTypeT = TypeVar('_StrategyTypeT', bound=StrategyType)
_PlacementT = TypeVar('_PlacementT', bound=Placement)
_ShardingPlaceholderT = TypeVar('_ShardingPlaceholderT', bound=_ShardingPlaceholder)
_SingleDimStrategyFunc: TypeAlias = Callable[[OpOverload, ArgsType, KwargsType], list[list[_PlacementT | _ShardingPlaceholderT]]]
_ExpandedSingleDimStrategyFunc: TypeAlias = Callable[[OpOverload, ArgsType, KwargsType], _StrategyTypeT]
_FullMeshStrategyFilter: TypeAlias = Callable[[DeviceMesh, OpSchema, list[DTensorSpec], DTensorSpec | tuple[DTensorSpec | None, ...]], bool]
@dataclass
class _SingleDimStrategyInfo:
    func: _SingleDimStrategyFunc
    allow_unbacked_sharding: bool | None = field(default=None)
    allow_uneven_sharding: bool = field(default=False)
    full_mesh_strategy_filter: _FullMeshStrategyFilter | None = field(default=None)
    different_mesh_args: list[int] | None = field(default=None)
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
def _insert_single_dim_replication_strategy(
    single_dim_strategies_with_placeholders: list[list[Placement | _ShardingPlaceholder | None]],
    num_outputs: int,
    num_input_tensors: int,
    output_tensor_meta: TensorMeta | Sequence[TensorMeta | None] | None = None,
) -> list[list[Placement | _ShardingPlaceholder | None]]: ...
def _fill_single_dim_strategy_placeholders(
    unique_input_placements: set[Placement],
    single_dim_strategies_with_placeholders: list[list[Placement | _ShardingPlaceholder | None]],
) -> list[list[Placement | None]]: ...
def _get_unique_placements(op_schema: OpSchema) -> set[Placement]: ...
def _get_num_tensor_inputs(op_schema: OpSchema) -> int: ...
def _build_output_specs(
    mesh: DeviceMesh,
    per_mesh_dim_placements: list[tuple[Placement | None, ...]],
    num_outputs: int,
    output_metas: tuple[TensorMeta | None, ...],
) -> DTensorSpec | tuple[DTensorSpec | None, ...]: ...
class _PreparedSingleDimStrategy:
    strategy_lookup: dict[tuple[Placement | None, ...], tuple[Placement | None, ...]]
    expanded_strategies: list[list[Placement | None]]
    num_outputs: int
    num_inputs: int
    output_metas: tuple[TensorMeta | None, ...]
    allowed_sharding_per_input: dict[int, set[Shard | _StridedShard]]
    allowed_partial_per_input: dict[int, set[Placement]]
    allow_unbacked_sharding: bool | None
    allow_uneven_sharding: bool
    def __init__(
        self,
        strategy_fn: _SingleDimStrategyInfo | Callable[[OpOverload, ArgsType, KwargsType], list[list[Placement | _ShardingPlaceholder]]],
        op_schema: OpSchema,
        output_tensor_meta: TensorMeta | Sequence[TensorMeta | None] | None,
        num_inputs: int | None = None,
    ) -> None: ...
    def try_propagate(
        self,
        mesh: DeviceMesh,
        input_placements: tuple[tuple[Placement, ...], ...],
        input_specs: list[DTensorSpec],
    ) -> OpStrategy | None: ...
    full_mesh_strategy_filter: _FullMeshStrategyFilter | None
    element_mesh: DeviceMesh | None
    remapped_different_mesh_args: list[int] | None
def _has_default_value(arg: Any) -> bool: ...
def _normalize_schema_type(arg: Any, *, list_to_element: bool = False) -> str: ...
def _schema_args_match(
    base_args: Sequence[Any],
    candidate_args: Sequence[Any],
    *,
    candidate_lists_are_elements: bool = False,
    allow_base_trailing_defaults: bool = False,
    allow_kwonly_scalar_defaults: bool = False,
) -> bool: ...
def _op_namespace_and_base_name(op: OpOverload) -> tuple[str, str]: ...
def _get_overload_packet(namespace: str, op_name: str) -> Any | None: ...
def _get_packet_overload(packet: Any, overload_name: str) -> OpOverload | None: ...
def _resolve_foreach_elementwise_overload(foreach_op: OpOverload) -> OpOverload | None: ...
def _expand_single_dim_strategy_to_mesh(
    mesh: DeviceMesh,
    op_schema: OpSchema,
    strategy_info: _SingleDimStrategyInfo,
    output_tensor_meta: TensorMeta | Sequence[TensorMeta | None] | None,
) -> _ExpandedSingleDimStrategyFunc: ...
def register_single_dim_strategy(
    op: torch._ops.OpOverload | list[torch._ops.OpOverload],
    schema_info: RuntimeSchemaInfo | None = None,
    allow_unbacked_sharding: bool | None = None,
    allow_uneven_sharding: bool = False,
    full_mesh_strategy_filter: _FullMeshStrategyFilter | None = None,
    different_mesh_args: list[int] | None = None,
) -> Callable[[_SingleDimStrategyFunc], _SingleDimStrategyFunc]: ...
@dataclass(order=True)
class _PQEntry:
    cost: float
    counter: int
    placements: tuple[tuple[Placement, ...], ...] = field()
    transitions: list[tuple[int, int, Placement, Placement]] = field()
    per_input_costs: tuple[float, ...] = field()
    per_input_comm_bytes_gb: tuple[float, ...] = field()
def _get_neighbor_placements(
    allowed_sharding: set[Shard | _StridedShard],
    allowed_partial: set[Placement],
    current: Placement,
    input_placements: tuple[Placement, ...],
    mesh_dim: int,
) -> list[Placement]: ...
def _dijkstra_expand_single_dim_strategy_to_mesh(
    mesh: DeviceMesh,
    op_schema: OpSchema,
    single_dim_strategy: _SingleDimStrategyInfo | Callable[[OpOverload, ArgsType, KwargsType], list[list[Placement | _ShardingPlaceholder]]],
    output_tensor_meta: TensorMeta | Sequence[TensorMeta | None] | None = None,
    _collect_all_matches: set[tuple[tuple[Placement, ...], ...]] | None = None,
) -> OpStrategy | None: ...
