# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from itertools import count as _itertools_count
import dataclasses
from typing import Any
import sympy  # type: ignore[import-not-found, import-untyped]
import torch
from torch._inductor.dtype_propagation import DtypePropagationOpsHandler
from torch._inductor.index_propagation import SymPyOps, TypedExpr
from torch._inductor.ops_handler import DefaultHandler
from torch._inductor.virtualized import StoreMode
from torch._inductor.scheduler import SchedulerNode
def construct_symbol(count: int, dtype: torch.dtype) -> sympy.Symbol: ...
class PreservesZeros(SymPyOps, DefaultHandler):
    def __init__(self) -> None: ...
    def load(self, name: str, index: sympy.Expr) -> TypedExpr: ...
    def store(
        self,
        name: str,
        index: sympy.Expr,
        value: TypedExpr,
        mode: StoreMode = None,
    ) -> None: ...
    def indirect_indexing(self, *args: Any, **kwargs: Any) -> sympy.Expr: ...
    def _default(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any: ...
    count: _itertools_count[int]
    store_preserves_zeros: bool | None
    dtype_prop: DtypePropagationOpsHandler
def prologue_preserves_zero_mask(prologue: SchedulerNode) -> bool: ...
@dataclasses.dataclass
class DTypeContainer:
    dtype: torch.dtype
    is_scalar: bool = False
class RecordLowPrecisionOps(DefaultHandler):
    def __init__(self, disallow_fp32_ops: bool = False) -> None: ...
    def load(self, name: str, index: sympy.Expr) -> DTypeContainer: ...
    @staticmethod
    def store(name: str, index: sympy.Expr, value: TypedExpr, mode: StoreMode = None) -> None: ...
    def check_bounds(
        self,
        expr: sympy.Expr,
        size: sympy.Expr,
        lower: bool,
        upper: bool,
    ) -> None: ...
    @staticmethod
    def indirect_indexing(*args: Any, **kwargs: Any) -> sympy.Expr: ...
    def _default(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any: ...
    disallow_fp32_ops: bool
    low_precision_numeric_op: bool
    dtype_prop: DtypePropagationOpsHandler
    non_numeric_ops: tuple[str, str, str]
def low_prec_float(dtype: torch.dtype) -> bool: ...
def can_codegen_without_upcasts(
    prologue: SchedulerNode,
    disallow_fp32_ops: bool = False,
) -> bool: ...
