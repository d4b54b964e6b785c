# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, Sequence
from torch.fx.experimental.migrate_gradual_types.constraint import (
    ApplyBroadcasting,
    BinConstraintD,
    CalcConv,
    CalcMaxPool,
    CalcProduct,
    CanReshape,
    Conj,
    Constraint,
    DGreatestUpperBound,
    Disj,
    DVar,
    GetItem,
    GetItemTensor,
    IndexSelect,
    Prod,
    TGreatestUpperBound,
    Transpose,
    TVar,
)
from torch.fx.experimental.migrate_gradual_types.constraint_generator import BinConstraintT
from torch.fx.tensor_type import _DynType
_TransformFn = Callable[[Constraint, int], tuple[Constraint, int]]
_TRANSFORMATION_RULES: dict[type, _TransformFn]
def register_transformation_rule(
    call_target: type[Constraint],
) -> Callable[[_TransformFn], _TransformFn]: ...
def valid_index(index: int, dims: list[DVar]) -> Constraint: ...
@register_transformation_rule(Transpose)
def transform_transpose(constraint: Constraint, counter: int) -> tuple[Constraint, int]: ...
@register_transformation_rule(IndexSelect)
def transform_index_select(constraint: Constraint, counter: int) -> tuple[Constraint, int]: ...
@register_transformation_rule(GetItem)
def transform_get_item(constraint: Constraint, counter: int) -> tuple[Constraint, int]: ...
def valid_index_tensor(index: tuple[None | slice, ...], dims: list[DVar]) -> Constraint: ...
@register_transformation_rule(GetItemTensor)
def transform_get_item_tensor(constraint: Constraint, counter: int) -> tuple[Constraint, int]: ...
@register_transformation_rule(BinConstraintT)
def generate_binconstraint_t(constraint: Constraint, counter: int) -> tuple[Constraint, int]: ...
@register_transformation_rule(BinConstraintD)
def generate_binconstraint_d(constraint: Constraint, counter: int) -> tuple[Constraint, int]: ...
@register_transformation_rule(Conj)
def generate_conj(constraint: Constraint, counter: int) -> tuple[Constraint, int]: ...
@register_transformation_rule(Disj)
def generate_disj(constraint: Constraint, counter: int) -> tuple[Constraint, int]: ...
@register_transformation_rule(TGreatestUpperBound)
def generate_gub(constraint: Constraint, counter: int) -> tuple[Constraint, int]: ...
@register_transformation_rule(DGreatestUpperBound)
def generate_d_gub(constraint: Constraint, counter: int) -> tuple[Constraint, int]: ...
@register_transformation_rule(CalcConv)
def generate_calc_conv(constraint: Constraint, counter: int) -> tuple[Constraint, int]: ...
@register_transformation_rule(CalcMaxPool)
def generate_calc_maxpool(constraint: Constraint, counter: int) -> tuple[Constraint, int]: ...
@register_transformation_rule(CalcProduct)
def generate_calc_product(constraint: Constraint, counter: int) -> tuple[Constraint, int]: ...
@register_transformation_rule(CanReshape)
def generate_reshape(constraint: Constraint, counter: int) -> tuple[Constraint, int]: ...
@register_transformation_rule(ApplyBroadcasting)
def generate_broadcasting(constraint: Constraint, counter: int) -> tuple[Constraint, int]: ...
def transform_constraint(constraint: Constraint, counter: int) -> tuple[Constraint, int]: ...
def calc_last_two_dims(
    constraint: CalcConv | CalcMaxPool,
    d: list[DVar],
) -> tuple[Constraint, Constraint]: ...
def generate_all_int_dyn_dim_possibilities(
    my_list: list[DVar],
) -> list[tuple[BinConstraintD, ...]]: ...
def is_target_div_by_dim(
    target: Sequence[DVar | int | _DynType],
    dim: DVar | Prod,
) -> BinConstraintD: ...
def is_dim_div_by_target(
    target: Sequence[DVar | int | _DynType],
    dim: DVar | Prod,
) -> BinConstraintD: ...
def gen_all_reshape_possibilities(
    list_of_dims: list[DVar],
    target: Sequence[DVar | int | _DynType],
) -> Constraint: ...
def broadcast_dim(
    tensor_input1: Sequence[DVar | None],
    tensor_input2: Sequence[DVar],
    res1: Sequence[DVar],
    res2: Sequence[DVar],
    index: int,
    padding: bool = False,
) -> Constraint: ...
def apply_padding(
    e1_var: TVar,
    e11: BinConstraintT,
    e2: BinConstraintT,
    e12: BinConstraintT,
    d2: list[DVar],
    d11: list[DVar],
    d12: list[DVar],
    counter: int,
) -> tuple[Constraint, int]: ...
def no_broadcast_dim_with_index(
    d1: list[DVar],
    d2: list[DVar],
    d3: list[DVar],
    d4: list[DVar],
    i: int,
) -> Constraint: ...
def gen_lists_of_dims(
    num_tensors: int,
    dim_size: int,
    counter: int,
) -> tuple[list[list[DVar]], int]: ...
def create_equality_constraints_for_broadcasting(
    e1: TVar,
    e2: TVar,
    e11: TVar,
    e12: TVar,
    d1: list[DVar],
    d2: list[DVar],
    d11: list[DVar],
    d12: list[DVar],
) -> list[BinConstraintT]: ...
def gen_consistency_constraints(
    constraint: BinConstraintT,
    counter: int,
) -> tuple[list[Constraint], int]: ...
def gen_greatest_upper_bound(
    constraint: TGreatestUpperBound,
    counter: int,
) -> tuple[list[Constraint], int]: ...
def generate_all_broadcasting_possibilities_no_padding(
    d1: list[DVar],
    d2: list[DVar],
    d11: list[DVar],
    d12: list[DVar],
) -> Constraint: ...
def gen_broadcasting_constraints(
    e1: TVar,
    e2: TVar,
    e11: TVar,
    e12: TVar,
    i: int,
    counter: int,
) -> tuple[Constraint, Constraint, Constraint, list[BinConstraintD], int]: ...
__all__ = [
    'apply_padding',
    'broadcast_dim',
    'calc_last_two_dims',
    'create_equality_constraints_for_broadcasting',
    'gen_all_reshape_possibilities',
    'gen_broadcasting_constraints',
    'gen_consistency_constraints',
    'gen_greatest_upper_bound',
    'gen_lists_of_dims',
    'generate_all_broadcasting_possibilities_no_padding',
    'generate_all_int_dyn_dim_possibilities',
    'generate_binconstraint_d',
    'generate_binconstraint_t',
    'generate_broadcasting',
    'generate_calc_conv',
    'generate_calc_maxpool',
    'generate_calc_product',
    'generate_conj',
    'generate_d_gub',
    'generate_disj',
    'generate_gub',
    'generate_reshape',
    'is_dim_div_by_target',
    'is_target_div_by_dim',
    'no_broadcast_dim_with_index',
    'register_transformation_rule',
    'transform_constraint',
    'transform_get_item',
    'transform_get_item_tensor',
    'transform_index_select',
    'transform_transpose',
    'valid_index',
    'valid_index_tensor',
]
