# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
from torch._ops import OpOverload, _OpNamespace
_any_value: Any
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any
import torch
from torch.distributed.device_mesh import DeviceMesh
from torch.distributed.tensor._dtensor_spec import DTensorSpec
from torch.distributed.tensor._op_schema import OpSchema, OpStrategy
from torch.distributed.tensor._ops.single_dim_strategy import (
    _ShardingPlaceholder,
    register_single_dim_strategy,
)
from torch.distributed.tensor.placement_types import Partial, Placement
aten: _OpNamespace
prims: _OpNamespace
class Reduction(Enum):
    NONE = 0
    MEAN = 1
    SUM = 2
@dataclass(frozen=True)
class NormReduction:
    norm_type: int | float
ReductionOpType = NormReduction | str
@dataclass(frozen=True)
class _NormPartial(Partial):
    norm_type: int | float = 2
    def __init__(self, norm_type: int | float = 2) -> None: ...
    def _partition_value(
        self,
        tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
    ) -> torch.Tensor: ...
    def _reduce_shard_value(
        self,
        tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
        shard_spec: Placement,
    ) -> torch.Tensor: ...
    def _reduce_value(
        self,
        tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
    ) -> torch.Tensor: ...
    def _pre_reduce_transform(self, tensor: torch.Tensor) -> torch.Tensor: ...
    def _post_reduce_transform(self, tensor: torch.Tensor) -> torch.Tensor: ...
    def __eq__(self, other: object) -> bool: ...
    def __hash__(self) -> int: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
def _infer_reduction_dims(dims_arg: object, ndim: int) -> list[int] | None: ...
def _infer_reduce_dims_map(
    reduction_dims: list[int],
    input_ndim: int,
    keep_dim: Any = False,
) -> list[int]: ...
def _replicate_dims_start_at(
    placements: Sequence[Placement],
    start_dim: int = 0,
) -> tuple[Placement, ...]: ...
def _skip_dim(placements: tuple[Placement, ...], skipped_dim: int) -> tuple[Placement, ...]: ...
def replicate_reduction_dims(
    placements: tuple[Placement, ...],
    reduction_dims: list[int],
) -> tuple[Placement, ...]: ...
def map_placements_after_reduction(
    placements: tuple[Placement, ...],
    reduction_dims: list[int],
    reduction_dims_map: list[int],
    reduction_op: ReductionOpType,
) -> tuple[Placement, ...]: ...
def get_placement_from_reduction_op(reduction_op: ReductionOpType) -> Placement: ...
def common_reduction_strategy(
    input_strategy: OpStrategy,
    reduce_dims: list[int],
    keep_dim: bool = False,
    reduction_linear: bool = True,
    reduction_op: ReductionOpType = 'sum',
) -> OpStrategy: ...
def _reduction_single_dim_strategy(
    args_schema: tuple[Any, ...],
    reduction_dims: list[int] | None,
    keep_dim: bool,
    reduction_linear: bool,
    reduction_op: ReductionOpType,
    extra_partial_rules: list[list[Placement | _ShardingPlaceholder]] | None = None,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
LINEAR_REDUCTION_OP_MAP: dict[OpOverload[..., Any], str]
FOREACH_LINEAR_REDUCTION_OP_MAP: dict[OpOverload[..., Any], str]
FOREACH_LINEAR_REDUCTION_OPS: list[OpOverload[..., Any]]
NON_LINEAR_BOOL_REDUCTION_OPS: list[OpOverload[..., Any]]
MEAN_REDUCTION_OPS: list[OpOverload[..., Any]]
ARGMAX_ARGMIN_OPS: dict[OpOverload[..., Any], str]
LINEAR_REDUCTION_OPS: list[OpOverload[..., Any]]
@register_single_dim_strategy(FOREACH_LINEAR_REDUCTION_OPS, schema_info=_any_value, allow_uneven_sharding=True, allow_unbacked_sharding=False)
@register_single_dim_strategy(LINEAR_REDUCTION_OPS, schema_info=_any_value, allow_uneven_sharding=True, allow_unbacked_sharding=False)
def linear_reduction_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
def _is_spec_evenly_sharded_on_dim(spec: DTensorSpec, dim: int) -> bool: ...
def _mean_full_mesh_strategy_filter(
    mesh: DeviceMesh,
    op_schema: OpSchema,
    input_specs: list[DTensorSpec],
    output_specs: DTensorSpec | tuple[DTensorSpec | None, ...],
) -> bool: ...
@register_single_dim_strategy(MEAN_REDUCTION_OPS, schema_info=_any_value, full_mesh_strategy_filter=_mean_full_mesh_strategy_filter)
def mean_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy(NON_LINEAR_BOOL_REDUCTION_OPS, schema_info=_any_value, allow_uneven_sharding=True)
def bool_reduction_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
def _shard_non_reduction_dim(
    args_schema: tuple[Any, ...],
    dim: int,
    keep_dim: bool,
    n_outputs: int,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.max.dim, aten.min.dim], schema_info=_any_value, allow_uneven_sharding=True)
def max_min_dim_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
def _argmax_argmin_reduction_dims(
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
    ndim: int,
) -> list[int]: ...
def _argmax_argmin_full_mesh_strategy_filter(
    _mesh: DeviceMesh,
    op_schema: OpSchema,
    input_specs: list[DTensorSpec],
    _output_specs: DTensorSpec | tuple[DTensorSpec | None, ...],
) -> bool: ...
@register_single_dim_strategy(_any_value, schema_info=_any_value, allow_uneven_sharding=True, allow_unbacked_sharding=False, full_mesh_strategy_filter=_argmax_argmin_full_mesh_strategy_filter)
def argmax_argmin_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
def _shard_except_dim_strategy(
    n_placements: int,
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
    active_dim: int,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
_SCAN_N_PLACEMENTS: int
_SORT_LIKE_N_PLACEMENTS: int
_SOFTMAX_FWD_N_PLACEMENTS: int
_SOFTMAX_BWD_N_PLACEMENTS: int
@register_single_dim_strategy([aten.cumsum.default, aten.cumprod.default, aten.logcumsumexp.default], schema_info=_any_value, allow_uneven_sharding=True, allow_unbacked_sharding=False)
def scan_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.median.default, aten.nanmedian.default], schema_info=_any_value, allow_uneven_sharding=True)
def global_median_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.median.dim, aten.nanmedian.dim, aten.mode.default], schema_info=_any_value, allow_uneven_sharding=True)
def dim_reduction_with_indices_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.kthvalue.default], schema_info=_any_value, allow_uneven_sharding=True)
def kthvalue_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.cummax.default, aten.cummin.default], schema_info=_any_value, allow_uneven_sharding=True)
def cummax_cummin_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
_STD_VAR_OPS: list[OpOverload[..., Any]]
@register_single_dim_strategy(_STD_VAR_OPS, schema_info=_any_value, allow_uneven_sharding=True, allow_unbacked_sharding=False)
def std_var_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
def _get_norm_reduction_op(norm_type: int | float | str) -> ReductionOpType: ...
@register_single_dim_strategy([aten.linalg_vector_norm.default, aten.norm.Scalar], schema_info=_any_value, allow_uneven_sharding=True, allow_unbacked_sharding=False)
def vector_norm_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.linalg__powsum.default], schema_info=_any_value, allow_uneven_sharding=True, allow_unbacked_sharding=False)
def powsum_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
_REPLICATE_ONLY_OPS: list[OpOverload[..., Any]]
@register_single_dim_strategy(_REPLICATE_ONLY_OPS, schema_info=_any_value)
def linalg_replicate_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
POOL_SPATIAL_RANK: dict[torch._ops.OpOverload, int]
AVG_POOL_OPS: list[OpOverload[..., Any]]
MAX_POOL_OPS: list[OpOverload[..., Any]]
@register_single_dim_strategy(_any_value, schema_info=_any_value, allow_uneven_sharding=True)
def pooling_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten._log_softmax.default, aten._softmax.default, aten._safe_softmax.default], schema_info=_any_value, allow_uneven_sharding=True, allow_unbacked_sharding=False)
def softmax_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten._log_softmax_backward_data.default, aten._softmax_backward_data.default], schema_info=_any_value, allow_uneven_sharding=True, allow_unbacked_sharding=False)
def softmax_backward_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.nll_loss_forward.default, aten.nll_loss2d_forward.default], schema_info=_any_value)
def nll_loss_forward_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.nll_loss_backward.default, aten.nll_loss2d_backward.default], schema_info=_any_value)
def nll_loss_backward_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.native_layer_norm.default], schema_info=_any_value, allow_uneven_sharding=True)
def layer_norm_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten._fused_rms_norm.default], schema_info=_any_value, allow_uneven_sharding=True)
def rms_norm_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.native_layer_norm_backward.default], schema_info=_any_value)
def layer_norm_bwd_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder | None]]: ...
@register_single_dim_strategy([aten._fused_rms_norm_backward.default], schema_info=_any_value)
def rms_norm_bwd_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder | None]]: ...
@register_single_dim_strategy([aten.topk.default], schema_info=_any_value, allow_uneven_sharding=True)
def topk_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy(aten.sort.default, schema_info=_any_value, allow_uneven_sharding=True)
def sort_default_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy(aten.sort.stable, schema_info=_any_value, allow_uneven_sharding=True)
def sort_stable_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.histc.default], schema_info=_any_value, allow_uneven_sharding=True)
def histc_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.logsumexp.default], schema_info=_any_value, allow_uneven_sharding=True)
def logsumexp_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
_LINALG_NUM_PLACEMENTS: dict[OpOverload[..., Any], int]
def _linalg_batch_dim_strategies(
    ndim: int,
    n_placements: int,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
def _get_ndim(tensor_meta: Any) -> int: ...
@register_single_dim_strategy(_any_value, schema_info=_any_value, allow_uneven_sharding=True)
def linalg_batch_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.linalg_pinv.atol_rtol_tensor], schema_info=_any_value, allow_uneven_sharding=True)
def linalg_pinv_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.linalg_cross.default], schema_info=_any_value, allow_uneven_sharding=True)
def linalg_cross_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy(_any_value, schema_info=_any_value)
def interp_upsample_1out_1in_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.max_unpool2d.default, aten.max_unpool3d.default, aten._adaptive_avg_pool2d_backward.default], schema_info=_any_value)
def interp_pool_1out_2in_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.max_pool2d_with_indices_backward.default], schema_info=_any_value)
def pool_backward_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.grid_sampler_2d.default, aten.grid_sampler_3d.default], schema_info=_any_value)
def grid_sampler_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.grid_sampler_2d_backward.default, aten.grid_sampler_3d_backward.default], schema_info=_any_value)
def grid_sampler_backward_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder | None]]: ...
def _adjust_group_norm_scalars(input_specs: list[DTensorSpec], schema: OpSchema) -> OpSchema: ...
BATCH_NORM_3OUT_OPS: list[OpOverload[..., Any]]
BATCH_NORM_4OUT_OPS: list[OpOverload[..., Any]]
@register_single_dim_strategy(_any_value, schema_info=_any_value)
def batch_norm_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.native_batch_norm_backward.default], schema_info=_any_value)
def batch_norm_backward_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder | None]]: ...
@register_single_dim_strategy([aten.native_group_norm.default], schema_info=_any_value)
def group_norm_strategy(
    op: torch._ops.OpOverload,
    args_schema: tuple[Any, ...],
    kwargs_schema: dict[str, Any],
) -> list[list[Placement | _ShardingPlaceholder]]: ...
