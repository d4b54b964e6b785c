# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
import torch.fx
import torch.fx.immutable_collections
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias, TypeVar
import torch
from torch._prims_common import DimsSequenceType, DimsType
from torch.distributed.tensor._dtensor_spec import DTensorSpec, TensorMeta
from torch.distributed.tensor._op_schema import (
    OpSchema,
    OpStrategy,
    OutputSharding,
    PlacementList,
    RuntimeSchemaInfo,
    StrategyType,
)
from torch.distributed.tensor.device_mesh import DeviceMesh
from torch.distributed.tensor.placement_types import Placement
def _get_registration_wrapper(
    registration_fn: Any,
    op: torch._ops.OpOverload | list[torch._ops.OpOverload],
    schema_info: RuntimeSchemaInfo | None,
    arg_names_that_require_specializing_cache_strategy: list[str] | None,
): ...
def register_prop_rule(
    op: torch._ops.OpOverload | list[torch._ops.OpOverload],
    schema_info: RuntimeSchemaInfo | None = None,
) -> Callable[[Callable[[OpSchema], OutputSharding]], Callable[[OpSchema], OutputSharding]]: ...
_OpSchemaT = TypeVar('_OpSchemaT', bound=OpSchema)
_StrategyTypeT = TypeVar('_StrategyTypeT', bound=StrategyType)
_ShardingStrategyFunc: TypeAlias = Callable[[_OpSchemaT], _StrategyTypeT]
def register_op_strategy(
    op: torch._ops.OpOverload | list[torch._ops.OpOverload],
    schema_info: RuntimeSchemaInfo | None = None,
) -> Callable[[_ShardingStrategyFunc], _ShardingStrategyFunc]: ...
def replicate_op_strategy(op_schema: OpSchema) -> StrategyType: ...
def as_list(
    x: list[object] | object,
) -> list[object] | torch.fx.immutable_collections.immutable_list: ...
def normalize_dim(dim: int, ndim: int) -> int: ...
def normalize_dims(dims: DimsType, ndim: int) -> DimsSequenceType: ...
def prod(xs: Iterable[int]) -> int: ...
def is_tensor_shardable(
    shape: Sequence[int],
    spec: DTensorSpec,
    allow_unbacked_sharding: bool | None = None,
) -> bool: ...
def is_tensor_evenly_shardable(shape: Sequence[int], spec: DTensorSpec) -> bool: ...
def is_tensor_evenly_shardable_on_dim(
    shape: Sequence[int],
    spec: DTensorSpec,
    dim: int,
) -> bool: ...
def is_tensor_dim_sharded(spec: DTensorSpec, dim: int) -> bool: ...
def is_tensor_partial(spec: DTensorSpec) -> bool: ...
def infer_broadcast_dims_map(common_shape: torch.Size, input_shape: torch.Size) -> list[int]: ...
def map_placements_after_broadcast(
    placements: tuple[Placement, ...],
    shape: torch.Size,
    broadcast_dims_map: list[int],
    partial_to_replicate: bool = False,
) -> tuple[Placement, ...]: ...
def generate_redistribute_costs(src_strategy: OpStrategy, dst_spec: DTensorSpec) -> list[float]: ...
def expand_to_full_mesh_op_strategy(
    mesh: DeviceMesh,
    op_schema: OpSchema,
    single_mesh_dim_strategies: list[PlacementList],
    *,
    output_tensor_meta: TensorMeta | Sequence[TensorMeta | None] | None = None,
    input_index: int = 1,
    inplace_op: bool = False,
    allow_unbacked_sharding: bool | None = None,
    allow_uneven_sharding: bool = False,
    full_mesh_strategy_filter: Callable[[list[DTensorSpec], DTensorSpec | tuple[DTensorSpec | None, ...]], bool] | None = None,
    different_mesh_args: list[int] | None = None,
) -> OpStrategy: ...
def shift_shard_dims_after_insert(
    placements: Sequence[Placement],
    insert_dim: int = 0,
) -> Sequence[Placement]: ...
def shift_shard_dims_after_remove(
    placements: Sequence[Placement],
    remove_dim: int = 0,
) -> Sequence[Placement]: ...
