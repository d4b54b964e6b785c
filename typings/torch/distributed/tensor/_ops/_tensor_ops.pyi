# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
from torch._ops import _OpNamespace
from typing import Any
_any_value: Any
from collections.abc import Callable, Sequence
import torch
from torch._ops import OpOverload
from torch.distributed.tensor._op_schema import (
    ArgsType,
    KwargsType,
    OpSchema,
    StrategyType,
    TupleStrategy,
)
from torch.distributed.tensor._ops.single_dim_strategy import (
    _ShardingPlaceholder,
    register_single_dim_strategy,
)
from torch.distributed.tensor._ops.utils import register_op_strategy
from torch.distributed.tensor.placement_types import Placement
aten: _OpNamespace
prims: _OpNamespace
_PARTIAL_PASS_THROUGH_REDUCE_OPS: tuple[str, str, str, str]
@register_single_dim_strategy(_any_value, allow_unbacked_sharding=True, allow_uneven_sharding=True)
def propagate_single_input_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
def _partial_needs_reduce_for_dtype_cast(
    reduce_op: str,
    src_dtype: torch.dtype,
    target_dtype: torch.dtype | None,
) -> bool: ...
@register_single_dim_strategy(aten._to_copy.default, schema_info=_any_value, allow_unbacked_sharding=True, allow_uneven_sharding=True)
def _to_copy_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.equal.default, aten.is_same_size.default], allow_unbacked_sharding=True, allow_uneven_sharding=True)
def equal_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.ones_like.default, aten.rand_like.default, aten.randn_like.default, aten.zeros_like.default], schema_info=_any_value, allow_unbacked_sharding=True, allow_uneven_sharding=True)
@register_single_dim_strategy([aten.full_like.default], schema_info=_any_value, allow_unbacked_sharding=True, allow_uneven_sharding=True)
@register_single_dim_strategy([aten.randint_like.default, aten.randint_like.low_dtype, aten.randint_like.low_dtype_out], schema_info=_any_value, allow_unbacked_sharding=True, allow_uneven_sharding=True)
def create_like_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.new_empty.default, aten.new_full.default, aten.new_ones.default, aten.new_zeros.default, aten.new_empty_strided.default], schema_info=_any_value, allow_unbacked_sharding=True, allow_uneven_sharding=True)
def new_factory_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy(aten.bucketize.Tensor)
def bucketize_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy(aten.select.int, schema_info=_any_value, allow_unbacked_sharding=True, allow_uneven_sharding=True)
def select_int_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy(aten.select_backward.default, schema_info=_any_value, allow_unbacked_sharding=True, allow_uneven_sharding=True)
def select_backward_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy(aten.slice.Tensor, schema_info=_any_value, allow_unbacked_sharding=True, allow_uneven_sharding=True)
def slice_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy(aten.slice_backward.default, schema_info=_any_value, allow_unbacked_sharding=True, allow_uneven_sharding=True)
def slice_backward_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy(aten.slice_scatter.default, schema_info=_any_value, allow_unbacked_sharding=True, allow_uneven_sharding=True)
def slice_scatter_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.select_scatter.default], schema_info=_any_value)
def select_scatter_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.diagonal_scatter.default], schema_info=_any_value)
def diagonal_scatter_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy(aten._local_scalar_dense.default)
def local_scalar_dense_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.scatter_.value, aten.scatter.value, aten.scatter_.src, aten.scatter.src], schema_info=_any_value)
def scatter_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy(aten.scatter_add.default, schema_info=_any_value)
def scatter_add_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy(aten.gather.default, schema_info=_any_value)
def gather_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
def _derive_follow_placements_from_tuple_strategy(
    op: torch._ops.OpOverload,
    tuple_strategy: TupleStrategy,
) -> Sequence[Placement]: ...
@register_op_strategy(aten.stack.default, _any_value)
def stack_strategy(op_schema: OpSchema) -> StrategyType: ...
@register_single_dim_strategy(aten.cat.default, _any_value, allow_unbacked_sharding=False)
def cat_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy(aten.index_select.default, schema_info=_any_value)
def index_select_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy(aten.index.Tensor, schema_info=_any_value)
def index_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.index_put.default, aten.index_put_.default, aten._index_put_impl_.default], schema_info=_any_value)
def index_put_single_dim_strategy(
    op: OpOverload,
    args: ArgsType,
    kwargs: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
def _index_dim_strategy(
    args_schema: ArgsType,
    shard_row: Callable[[int], list[Placement | _ShardingPlaceholder]],
    partial_rules: list[list[Placement | _ShardingPlaceholder]] | None = None,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.index_fill.int_Scalar, aten.index_fill_.int_Scalar], schema_info=_any_value)
def index_fill_scalar_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.index_fill.int_Tensor, aten.index_fill_.int_Tensor], schema_info=_any_value)
def index_fill_tensor_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.index_reduce.default, aten.index_reduce_.default], schema_info=_any_value)
def index_reduce_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten.split.Tensor, aten.split_with_sizes.default, aten.split_with_sizes_copy.default], _any_value, allow_unbacked_sharding=False)
def split_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_op_strategy(aten.unbind.int, schema_info=_any_value)
def gen_unbind_strategy(op_schema: OpSchema) -> StrategyType: ...
@register_single_dim_strategy(aten.eye.m_out, schema_info=_any_value, allow_unbacked_sharding=True, allow_uneven_sharding=True)
def eye_out_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
def _pass_through_partials(num_inputs: int = 1) -> list[list[Placement | _ShardingPlaceholder]]: ...
def _shard_inactive_dims(
    ndim: int,
    active_dims: set[int],
    num_inputs: int = 1,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy(aten.roll.default, schema_info=_any_value)
def roll_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy(aten.flip.default, schema_info=_any_value)
def flip_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
@register_single_dim_strategy([aten._fft_c2c.default, aten._fft_r2c.default, aten._fft_c2r.default], schema_info=_any_value)
def fft_single_dim_strategy(
    op: OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[list[Placement | _ShardingPlaceholder]]: ...
