# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
import torch.distributed.tensor._api
from collections.abc import Callable
from logging import Logger
import contextlib
import dataclasses
import weakref
from collections.abc import Sequence
from functools import cache
from typing import Any, cast, TypedDict
import torch
import torch.distributed.tensor._api as dtensor
from torch.distributed.tensor._dtensor_spec import DTensorSpec, ShardOrder, TensorMeta
from torch.distributed.tensor.device_mesh import DeviceMesh
from torch.distributed.tensor.placement_types import _StridedShard, Placement
from torch.types import FloatLikeType, IntLikeType
logger: Logger
_FORCE_MIN_COST_REDISTRIBUTION_PLAN: bool | None
_DISABLE_REDISTRIBUTE_TRANSFORM_OPTIMIZATION: bool
def _redistribute_cost_sort_key(cost: FloatLikeType) -> float: ...
@contextlib.contextmanager
def use_min_cost_redistribution_plan(enabled: bool = True) -> Any: ...
@contextlib.contextmanager
def disable_redistribute_transform_optimization(disabled: bool = True) -> Any: ...
@dataclasses.dataclass(frozen=True, slots=True)
class _TransformInfo:
    mesh_dim: int
    src_dst_placements: tuple[Placement, Placement]
    logical_shape: Sequence[IntLikeType]
    def __post_init__(self) -> None: ...
    def _comm_type_key(self) -> str | None: ...
@dataclasses.dataclass(frozen=True, slots=True)
class _FlattenedTransformInfo(_TransformInfo):
    mesh: DeviceMesh
    original_mesh_dims: tuple[int, ...]
    avg_scale: int | None = None
    def __post_init__(self) -> None: ...
    mesh_dim = cast(int, ...)
    src_dst_placements = cast(tuple[Placement, Placement], ...)
    logical_shape = cast(Sequence[IntLikeType], ...)
def _update_shard_order_and_placements(
    transform_info: _TransformInfo,
    current_placements: list[Placement],
    shard_order_dict: dict[int, list[int]],
) -> None: ...
def _get_flattened_mesh_by_layout_impl(
    mesh: DeviceMesh,
    mesh_dims: tuple[int, ...],
) -> DeviceMesh | None: ...
def _get_flattened_mesh_by_layout(
    mesh: DeviceMesh,
    mesh_dims: tuple[int, ...],
) -> DeviceMesh | None: ...
_warned_flatten_issues: set[tuple[int, tuple[int, ...], str]]
def _warn_flatten_optimization_not_possible(
    device_mesh: DeviceMesh,
    mesh_dims: tuple[int, ...],
    src_placements: tuple[Placement, ...],
    dst_placements: tuple[Placement, ...],
    num_ops: int,
    comm_type: str,
    reason: str,
) -> None: ...
def _optimize_transform_infos(
    transform_infos: list[_TransformInfo],
    device_mesh: DeviceMesh,
    src_placements: tuple[Placement, ...],
    dst_placements: tuple[Placement, ...],
) -> list[_TransformInfo | _FlattenedTransformInfo]: ...
_planner_cache: dict[tuple[weakref.ReferenceType[DeviceMesh], TensorMeta], DTensorRedistributePlanner]
def get_redistribute_planner(
    device_mesh: DeviceMesh,
    dtensor_meta: TensorMeta,
) -> DTensorRedistributePlanner: ...
def clear_redistribute_planner_cache() -> None: ...
class DTensorRedistributePlanner:
    @dataclasses.dataclass(frozen=True, slots=True)
    class DistState:
        placements: tuple[Placement, ...]
        tensor_dim_to_mesh_dim: ShardOrder
        _hash: int | None = dataclasses.field(default=None, init=False)
        def __str__(self) -> str: ...
        def __repr__(self) -> Any: ...
        def __post_init__(self) -> None: ...
        def __hash__(self) -> int: ...
        def _compute_hash(self) -> int: ...
        def __eq__(self, other: object) -> bool: ...
    def _to_tuple(self, x: Any) -> Any: ...
    @staticmethod
    def _dict_to_ShardOrder(x: dict[int, list[int]]) -> ShardOrder: ...
    @staticmethod
    def _ShardOrder_to_dict(x: ShardOrder) -> dict[int, list[int]]: ...
    @staticmethod
    def stringify_transform_infos(
        mesh: DeviceMesh,
        transform_infos: Sequence[_TransformInfo],
        src_placement: tuple[Placement, ...],
        src_shard_order: ShardOrder | None = None,
        use_strided_shard_as_shard_order: bool = False,
    ) -> str: ...
    def __init__(self, device_mesh: DeviceMesh, dtensor_meta: TensorMeta) -> None: ...
    def setup_cost_callbacks(self) -> None: ...
    def get_next_state(
        self,
        placements: tuple[Placement, ...],
        tensor_mesh_dim_tuple: ShardOrder,
    ) -> dict[DTensorRedistributePlanner.DistState, float]: ...
    def _get_shard_to_partial_target_states(
        self,
        current_state: DistState,
        dst_state: DistState,
    ) -> dict[DistState, float]: ...
    def find_min_cost_path(
        self,
        src_state: DistState,
        dst_state: DistState,
    ) -> list[DTensorRedistributePlanner.DistState]: ...
    def get_logical_shape(
        self,
        src_state: DTensorRedistributePlanner.DistState,
        mesh_dim: int,
        full_tensor_shape: tuple[int, ...],
    ) -> list[IntLikeType]: ...
    def generate_graph_based_transform_infos(
        self,
        src_spec: DTensorSpec,
        dst_spec: DTensorSpec,
        full_tensor_shape: tuple[int, ...],
    ) -> list[_TransformInfo]: ...
    def generate_greedy_transform_infos(
        self,
        src_spec: DTensorSpec,
        dst_spec: DTensorSpec,
    ) -> list[_TransformInfo]: ...
    device_mesh: DeviceMesh
    dtensor_meta: TensorMeta
    tensor_dimension: int
    strided_shard_placements_in_target: set[_StridedShard]
    partial_reduce_ops_in_target: set[str]
    cost_function: Callable[..., Any]
def _gen_transform_infos_non_cached(
    src_spec: DTensorSpec,
    dst_spec: DTensorSpec,
    use_graph_based_transform: bool | None = None,
) -> list[_TransformInfo]: ...
@cache
def _gen_transform_infos(
    src_spec: DTensorSpec,
    dst_spec: DTensorSpec,
    use_graph_based_transform: bool | None = None,
) -> list[_TransformInfo]: ...
def redistribute_local_tensor(
    local_tensor: torch.Tensor,
    current_spec: DTensorSpec,
    target_spec: DTensorSpec,
    *,
    async_op: bool = False,
    use_graph_based_transform: bool | None = None,
    is_explicit: bool = False,
) -> torch.Tensor: ...
def _redistribute_backward(
    grad_output: dtensor.DTensor,
    previous_spec: DTensorSpec,
    *,
    out_dtype: torch.dtype,
    op_dtype: torch.dtype,
    async_op: bool = False,
) -> tuple[Any, DTensorSpec]: ...
class _BackwardDtypeConfig(TypedDict):
    op_dtype: torch.dtype
    out_dtype: torch.dtype
class _DtypeConfig(TypedDict):
    op_dtype: torch.dtype
    out_dtype: torch.dtype
    backward_options: _BackwardDtypeConfig
class Redistribute(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any,
        input: dtensor.DTensor,
        device_mesh: DeviceMesh,
        placements: tuple[Placement, ...],
        async_op: bool,
        dtype_config: _DtypeConfig,
    ) -> Any: ...
    @staticmethod
    def backward(ctx: Any, grad_output: dtensor.DTensor) -> tuple[Any, Any, Any, Any, Any]: ...
class NestedRedistribute(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any,
        grad_output: dtensor.DTensor,
        previous_spec: DTensorSpec,
        async_op: bool,
        op_dtype: torch.dtype,
        out_dtype: torch.dtype,
    ) -> Any: ...
    @staticmethod
    def backward(
        ctx: Any,
        grad2_output: dtensor.DTensor,
    ) -> tuple[Any, Any, Any, Any, Any, Any]: ...
