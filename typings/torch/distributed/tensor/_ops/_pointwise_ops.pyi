# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._ops import _OpNamespace
from typing import Any
from collections.abc import Callable
from torch._ops import OpOverload
from torch.distributed.tensor._op_schema import ArgsType, KwargsType
from torch.distributed.tensor._ops.single_dim_strategy import _ShardingPlaceholder
from torch.distributed.tensor.placement_types import Placement
aten: _OpNamespace
prims: _OpNamespace
unary_linear_ops: list[OpOverload[..., Any]]
def _common_pointwise_single_dim_strategy(
    partial_extra_rules: list[list[Placement | _ShardingPlaceholder]] | None = None,
) -> Callable[[OpOverload, ArgsType, KwargsType], list[list[Placement | _ShardingPlaceholder]]]: ...
def _is_list_op(op: OpOverload) -> bool: ...
_FUSED_OP_SCALAR_IDX: int
_specially_registered_ops: set[OpOverload]
def _register_single_dim_pointwise(
    op: OpOverload,
    partial_extra_rules: list[list[Placement]] | None = None,
    static_argnum: int = 0,
) -> None: ...
_UNARY_LINEAR_RULES: list[list[Placement]]
binary_additive_ops: list[OpOverload[..., Any]]
_BINARY_ADDITIVE_RULES: list[list[Placement]]
binary_mul_ops: list[OpOverload[..., Any]]
binary_div_ops: list[OpOverload[..., Any]]
_MUL_RULES: list[list[Placement]]
_DIV_RULES: list[list[Placement]]
scalar_linear_ops: list[OpOverload[..., Any]]
non_decreasing_unary_ops: list[OpOverload[..., Any]]
_NON_DECREASING_RULES: list[list[Placement]]
non_increasing_unary_ops: list[OpOverload]
_NON_INCREASING_RULES: list[list[Placement]]
_POSITIVE_DOMAIN_NON_INCREASING_RULES: list[list[Placement]]
neg_ops: list[OpOverload[..., Any]]
_NEG_RULES: list[list[Placement]]
_XLOG1PY_RULES: list[list[Placement]]
all_partial_preserving_unary_ops: list[OpOverload[..., Any]]
_ALL_PARTIAL_PRESERVING_RULES: list[list[Placement]]
all_partial_preserving_binary_ops: list[OpOverload[..., Any]]
_ALL_PARTIAL_BINARY_PRESERVING_RULES: list[list[Placement]]
monotonic_binary_ops: list[OpOverload[..., Any]]
_MONOTONE_BINARY_BASE_RULES: list[list[Placement]]
monotonic_max_preserving_binary_ops: list[OpOverload[..., Any]]
_MONOTONE_MAX_PRESERVING_BINARY_BASE_RULES: list[list[Placement]]
monotonic_min_preserving_binary_ops: list[OpOverload[..., Any]]
_MONOTONE_MIN_PRESERVING_BINARY_BASE_RULES: list[list[Placement]]
_extra_pointwise_ops: list[OpOverload]
def _get_pointwise_ops_from_tag() -> list[OpOverload]: ...
pointwise_ops: list[OpOverload[..., Any]]
def register_inductor_prims() -> None: ...
op: OpOverload[..., Any]
