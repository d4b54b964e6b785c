# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, TypeAlias
from collections.abc import Sequence
from torch.fx.tensor_type import _DynType, TensorType
class Constraint: ...
class Conj(Constraint):
    def __init__(self, conjuncts: Sequence[Constraint]) -> None: ...
    def __eq__(self, other: object) -> bool: ...
    def __repr__(self) -> str: ...
    conjucts: list[Constraint]
class Disj(Constraint):
    def __init__(self, disjuncts: Sequence[Constraint]) -> None: ...
    def __eq__(self, other: object) -> bool: ...
    def __repr__(self) -> str: ...
    disjuncts: list[Constraint]
class Prod(Constraint):
    def __init__(self, products: Sequence[DVar | int | _DynType]) -> None: ...
    def __eq__(self, other: object) -> bool: ...
    def __repr__(self) -> str: ...
    products: list[DVar | int | _DynType]
class T(Constraint):
    def __init__(self) -> None: ...
    def __eq__(self, other: object) -> bool: ...
    def __repr__(self) -> str: ...
class F(Constraint):
    def __init__(self) -> None: ...
    def __eq__(self, other: object) -> bool: ...
    def __repr__(self) -> str: ...
class BinaryConstraint(Constraint):
    def __init__(self, lhs: _Operand, rhs: _Operand, op: str | None) -> None: ...
    def __eq__(self, other: object) -> bool: ...
    def __repr__(self) -> str: ...
    lhs: _Operand
    rhs: _Operand
    op: str | None
class BinConstraintT(BinaryConstraint):
    def __init__(self, lhs: _Operand, rhs: _Operand, op: str | None) -> None: ...
class BinConstraintD(BinaryConstraint):
    def __init__(self, lhs: _Operand, rhs: _Operand, op: str | None) -> None: ...
class TGreatestUpperBound(Constraint):
    def __init__(self, res: TVar, rhs1: TVar, rhs2: TVar) -> None: ...
    def __repr__(self) -> str: ...
    def __eq__(self, other: object) -> bool: ...
    res: TVar
    rhs1: TVar
    rhs2: TVar
class DGreatestUpperBound(Constraint):
    def __init__(
        self,
        res: DVar | int | _DynType,
        rhs1: DVar | int | _DynType,
        rhs2: DVar | int | _DynType,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __eq__(self, other: object) -> bool: ...
    res: DVar | int | _DynType
    rhs1: DVar | int | _DynType
    rhs2: DVar | int | _DynType
class CanReshape(Constraint):
    def __init__(self, src: TVar, target: TensorType) -> None: ...
    def __repr__(self) -> str: ...
    def __eq__(self, other: object) -> bool: ...
    src: TVar
    target: TensorType
class IndexSelect(Constraint):
    def __init__(
        self,
        tensor_size: int,
        input_var: TVar,
        dim_replace: DVar | _DynType,
        index: int,
        output: TVar,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __eq__(self, other: object) -> bool: ...
    input_var: TVar
    tensor_size: int
    dim_replace: DVar | _DynType
    index: int
    output: TVar
class Transpose(Constraint):
    def __init__(
        self,
        tensor_size: int,
        input_var: TVar,
        index1: int,
        index2: int,
        output: TVar,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __eq__(self, other: object) -> bool: ...
    input_var: TVar
    tensor_size: int
    index1: int
    index2: int
    output: TVar
class GetItem(Constraint):
    def __init__(self, tensor_size: int, index: int, res: DVar, input_var: TVar) -> None: ...
    def __repr__(self) -> str: ...
    def __eq__(self, other: object) -> bool: ...
    res: DVar
    tensor_size: int
    index: int
    input_var: TVar
class GetItemTensor(Constraint):
    def __init__(
        self,
        tensor_size: int,
        index_tuple: tuple[None | slice, ...],
        res: TVar,
        input_var: TVar,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __eq__(self, other: object) -> bool: ...
    res: TVar
    tensor_size: int
    index_tuple: tuple[None | slice[Any, Any, Any], ...]
    input_var: TVar
class CalcConv(Constraint):
    def __init__(
        self,
        conv_result: TVar,
        input_var: TVar,
        c_out: int,
        kernel: int | tuple[int, int],
        padding: int | tuple[int, int],
        stride: int | tuple[int, int],
        dilation: int | tuple[int, int],
        matching_constraint_vars: list[DVar],
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __eq__(self, other: object) -> bool: ...
    conv_result: TVar
    input_var: TVar
    c_out: int
    kernel: int | tuple[int, int]
    padding: int | tuple[int, int]
    stride: int | tuple[int, int]
    dilation: int | tuple[int, int]
    matching_constraint: list[DVar]
class CalcMaxPool(Constraint):
    def __init__(
        self,
        maxpool_result: TVar,
        input_var: TVar,
        kernel: int | tuple[int, int],
        padding: int | tuple[int, int],
        stride: int | tuple[int, int],
        dilation: int | tuple[int, int],
        matching_constraint_vars: list[DVar],
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __eq__(self, other: object) -> bool: ...
    maxpool_result: TVar
    input_var: TVar
    kernel: int | tuple[int, int]
    padding: int | tuple[int, int]
    stride: int | tuple[int, int]
    dilation: int | tuple[int, int]
    matching_constraint: list[DVar]
class ApplyBroadcasting(Constraint):
    def __init__(self, res1: TVar, res2: TVar, input1: TVar, input2: TVar) -> None: ...
    def __eq__(self, other: object) -> bool: ...
    def __repr__(self) -> str: ...
    res1: TVar
    res2: TVar
    input1: TVar
    input2: TVar
class CalcProduct(Constraint):
    def __init__(
        self,
        start: int,
        end: int,
        flattened: TVar,
        dims_to_flatten: list[DVar],
    ) -> None: ...
    def __eq__(self, other: object) -> bool: ...
    def __repr__(self) -> str: ...
    start: int
    end: int
    dims_to_flatten: list[DVar]
    flattened: TVar
class TVar:
    def __init__(self, tvar: int) -> None: ...
    def __repr__(self) -> str: ...
    def __eq__(self, other: object) -> bool: ...
    tvar: int
class DVar:
    def __init__(self, c: int) -> None: ...
    def __repr__(self) -> str: ...
    def __eq__(self, other: object) -> bool: ...
    c: int
class BVar:
    def __init__(self, c: int) -> None: ...
    def __repr__(self) -> str: ...
    def __eq__(self, other: object) -> bool: ...
    c: int
_Operand: TypeAlias = TVar | TensorType | DVar | int | float | bool | _DynType | BinConstraintD | Prod | BVar | Conj | Disj | None
def is_algebraic_expression(constraint: object) -> bool: ...
def is_bool_expr(constraint: object) -> bool: ...
def is_dim(d: object) -> bool: ...
__all__ = [
    'ApplyBroadcasting',
    'BinConstraintD',
    'BinConstraintT',
    'BinaryConstraint',
    'BVar',
    'CalcConv',
    'CalcMaxPool',
    'CalcProduct',
    'CanReshape',
    'Conj',
    'Constraint',
    'DGreatestUpperBound',
    'Disj',
    'DVar',
    'F',
    'GetItem',
    'GetItemTensor',
    'IndexSelect',
    'Prod',
    'T',
    'TGreatestUpperBound',
    'Transpose',
    'TVar',
    'is_algebraic_expression',
    'is_bool_expr',
    'is_dim',
]
