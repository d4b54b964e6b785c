# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.types
from functools import _lru_cache_wrapper
from logging import Logger
from torch._ops import _OpNamespace
from typing import Any, Hashable
import threading
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import lru_cache
import torch
from torch._ops import OpOverload
from torch.distributed.tensor._decompositions import DecompShardingStrategy
from torch.distributed.tensor._dtensor_spec import DTensorSpec, TensorMeta
from torch.distributed.tensor._op_schema import (
    OpInfo,
    OpSchema,
    OpSpec,
    OpStrategy,
    OutputSharding,
    OutputSpecType,
    RuntimeSchemaInfo,
    StrategyType,
)
from torch.distributed.tensor._ops.single_dim_strategy import _SingleDimStrategyInfo
aten: _OpNamespace
log: Logger
def _propagate_use_strided_shard_flag(op_strategy: OpStrategy, op_schema: OpSchema) -> None: ...
def _length(obj: Any) -> int: ...
def _get_expected_num_tensor_outputs(op: OpOverload) -> int | None: ...
def _validate_tensor_meta_count(
    op_schema: OpSchema,
    tensor_meta: TensorMeta | Sequence[TensorMeta | None] | None,
) -> None: ...
class LocalLRUCache(threading.local):
    def __init__(self, user_function: Callable[..., Any]) -> None: ...
    def __call__(self, *args: Any, **kwargs: Any) -> object: ...
    def cache_info(self) -> Any: ...
    def cache_clear(self) -> Any: ...
    cache: _lru_cache_wrapper[Any, Hashable]
def _format_unbacked_hinting_log(
    op_schema: OpSchema,
    strategies: list[OpSpec],
    strategy_index: int,
    replacements: dict[Any, Any],
) -> str: ...
def _select_min_redistribute_cost(
    costs: list[torch.types.FloatLikeType],
    strategies: list[OpSpec],
    op_schema: OpSchema | None = None,
) -> int: ...
def _select_min_cost_strategy(
    strategy: OpStrategy,
    op_schema: OpSchema | None = None,
) -> OpSpec: ...
class ShardingPropagator:
    _fake_mode_lock: nullcontext[None] | Any = ...
    def __init__(self) -> None: ...
    def register_sharding_prop_rule(
        self,
        op_overload: OpOverload,
        rule_func: Callable[[OpSchema], OutputSharding],
        schema_info: RuntimeSchemaInfo | None = None,
    ) -> None: ...
    def register_single_dim_op_strategy(
        self,
        op_overload: OpOverload,
        strategy_info: _SingleDimStrategyInfo,
        schema_info: RuntimeSchemaInfo | None = None,
    ) -> None: ...
    def register_op_strategy(
        self,
        op_overload: OpOverload,
        strategy_func: Callable[[OpSchema], StrategyType],
        schema_info: RuntimeSchemaInfo | None = None,
    ) -> None: ...
    def _propagate_tensor_meta_non_cached(
        self,
        op_schema: OpSchema,
    ) -> TensorMeta | Sequence[TensorMeta | None] | None: ...
    @lru_cache
    def _propagate_tensor_meta_cached(
        self,
        op_schema: OpSchema,
    ) -> TensorMeta | Sequence[TensorMeta | None] | None: ...
    def _propagate_tensor_meta(
        self,
        op_schema: OpSchema,
    ) -> TensorMeta | Sequence[TensorMeta | None] | None: ...
    def _create_output_spec_with_new_tensor_meta(
        self,
        op: OpOverload,
        output_specs: OutputSpecType,
        output_tensor_meta: TensorMeta | Sequence[TensorMeta | None] | None,
    ) -> OutputSpecType: ...
    def _wrap_with_op_strategy(self, op_schema: OpSchema) -> OpSchema: ...
    def propagate(self, op_info: OpInfo) -> None: ...
    def propagate_op_sharding_non_cached(self, op_schema: OpSchema) -> OutputSharding: ...
    def _adjust_shape_and_stride_args(
        self,
        out_tensor_meta: TensorMeta,
        schema: OpSchema,
        spec: DTensorSpec,
    ) -> OpSchema: ...
    def _adjust_squeeze_to_global_singletons(self, schema: OpSchema) -> OpSchema | None: ...
    op_to_rules: dict[OpOverload[..., Any], Callable[[OpSchema], OutputSharding]]
    op_strategy_funcs: dict[OpOverload[..., Any], Callable[[OpSchema], StrategyType]]
    op_single_dim_strategy_funcs: dict[OpOverload[..., Any], _SingleDimStrategyInfo]
    op_to_schema_info: dict[OpOverload[..., Any], RuntimeSchemaInfo]
    op_to_schema_info_for_single_dim_strategy: dict[OpOverload[..., Any], RuntimeSchemaInfo]
    propagate_op_sharding: LocalLRUCache
    decomp_strategy: DecompShardingStrategy
    op_to_shape_and_stride_idx: dict[OpOverload[..., Any], int | tuple[int, int]]
    op_to_scalar_shape_adjuster: dict[OpOverload[..., Any], Callable[[list[DTensorSpec], OpSchema], OpSchema]]
    squeeze_op_to_dims_variant: dict[OpOverload[..., Any], OpOverload[..., Any]]
