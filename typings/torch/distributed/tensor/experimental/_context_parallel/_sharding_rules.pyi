# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
from torch._ops import _OpNamespace
from typing import Any
from contextlib import contextmanager
import torch
from torch.distributed.tensor._op_schema import ArgsType, KwargsType
from torch.distributed.tensor._ops.single_dim_strategy import _ShardingPlaceholder
from torch.distributed.tensor.placement_types import Placement
aten: _OpNamespace
SEQ_DIM: int
SingleDimPlacementList = list[Placement | _ShardingPlaceholder | None]
@contextmanager
def _single_dim_strategy_context(
    op_overload: Any,
    strategy_func: Any,
    schema_info: Any = None,
) -> Any: ...
def _cp_sharding() -> _ShardingPlaceholder: ...
def _scaled_dot_product_flash_attention_cp_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[SingleDimPlacementList]: ...
def _scaled_dot_product_flash_attention_backward_cp_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[SingleDimPlacementList]: ...
def _scaled_dot_product_efficient_attention_cp_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[SingleDimPlacementList]: ...
def _scaled_dot_product_efficient_attention_backward_cp_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[SingleDimPlacementList]: ...
def _scaled_dot_product_cudnn_attention_cp_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[SingleDimPlacementList]: ...
def _scaled_dot_product_cudnn_attention_backward_cp_single_dim_strategy(
    op: torch._ops.OpOverload,
    args_schema: ArgsType,
    kwargs_schema: KwargsType,
) -> list[SingleDimPlacementList]: ...
_cp_strategy_contexts: dict[Any, Any]
_original_strategies: dict[Any, Any]
def register_cp_sharding_rules() -> None: ...
def unregister_cp_sharding_rules(clear_the_cache: Any = False) -> None: ...
