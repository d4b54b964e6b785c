# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any, TypeAlias
import torch
_Z3Expr: TypeAlias = Any
_Z3Result: TypeAlias = Any
from torch.fx.experimental.migrate_gradual_types.constraint import (
    BinConstraintD,
    Constraint,
    DVar,
    Prod,
    TVar,
)
from torch.fx.graph import Graph
from torch.fx.node import Node
from torch.fx.tensor_type import _DynType, TensorType
HAS_Z3: bool
def transform_to_z3(
    constraint: Constraint,
    counter: int,
    dimension_dict: dict[int, int],
) -> tuple[_Z3Expr, int]: ...
def transform_var(
    tensor: TVar | TensorType | _DynType,
    counter: int,
    dimension_dict: dict[int, int],
) -> tuple[_Z3Expr, int]: ...
def transform_dimension(
    dimension: DVar | int | _DynType,
    counter: int,
    dimension_dict: dict[int, int],
) -> tuple[_Z3Expr, int]: ...
def transform_algebraic_expression(
    expr: DVar | int | _DynType | Prod | BinConstraintD,
    counter: int,
    dimension_dict: dict[int, int],
) -> tuple[_Z3Expr, int]: ...
def transform_all_constraints(traced: torch.nn.Module, counter: int = 0) -> _Z3Expr: ...
def iterate_till_fixed_point(constraints: Constraint, counter: int) -> tuple[Constraint, int]: ...
def transform_all_constraints_trace_time(
    tracer_root: torch.nn.Module,
    graph: Graph,
    node: Node,
    counter: int = 0,
) -> tuple[_Z3Expr, _Z3Expr]: ...
def evaluate_conditional_with_constraints(
    tracer_root: torch.nn.Module,
    graph: Graph,
    node: Node,
    counter: int = 0,
    user_constraints: _Z3Expr | None = None,
) -> tuple[_Z3Result, _Z3Result]: ...
__all__ = [
    'evaluate_conditional_with_constraints',
    'iterate_till_fixed_point',
    'transform_algebraic_expression',
    'transform_all_constraints',
    'transform_all_constraints_trace_time',
    'transform_dimension',
    'transform_to_z3',
    'transform_var',
]
