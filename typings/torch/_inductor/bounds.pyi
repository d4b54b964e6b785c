# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.fx
from logging import Logger
from torch.fx.node import Node
from torch.utils._ordered_set import OrderedSet
from collections.abc import Callable
from typing import Any
import sympy  # type: ignore[import-not-found, import-untyped]
from sympy import Expr  # type: ignore[attr-defined, import-not-found, import-untyped]
import torch
from torch.utils._sympy.value_ranges import SymPyValueRangeAnalysis, ValueRanges
from torch._inductor.loop_body import LoopBody, LoopBodyBlock
from torch._inductor.ops_handler import DefaultHandler, ReductionType, StoreMode
from torch._inductor.utils import cache_on_self
log: Logger
class BoundVars:
    def __init__(self, loop_body: LoopBody) -> None: ...
    def __repr__(self) -> str: ...
    @cache_on_self
    def get_bounds(self) -> dict[torch.fx.Node, ValueRanges[Expr]]: ...
    def swap_submodules(
        self,
        submodules: dict[str, Callable[..., Any]],
    ) -> dict[str, Callable[..., ValueRanges[Expr]]]: ...
    def masked_subblock(
        self,
        subblock: LoopBodyBlock,
        env: dict[torch.fx.Node, ValueRanges[Expr]],
        mask: Any,
        value: Any,
        submodules: dict[str, Callable[..., Any]],
    ) -> ValueRanges[Expr]: ...
    def set_indirect(self, old: Expr, new: ValueRanges[Expr]) -> ValueRanges[Expr]: ...
    def get_index(self, name: str) -> ValueRanges[Expr]: ...
    loop_body: LoopBody
    replacement_vals: dict[Any, ValueRanges[Any]]
    unbounded_vars: OrderedSet[Node]
    _bounds: dict[torch.fx.Node, ValueRanges[Expr]]
class ValueRangeAnalysis(SymPyValueRangeAnalysis, DefaultHandler):
    def __init__(self) -> None: ...
    @staticmethod
    def bool_handler(*args: Any, **kwargs: Any) -> ValueRanges[Any]: ...
    def _default(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any: ...
    def load(self, name: str, index: sympy.Expr) -> ValueRanges[Any]: ...
    def store(self, name: str, index: sympy.Expr, value: Any, mode: StoreMode = None) -> None: ...
    def reduction(
        self,
        dtype: torch.dtype,
        src_dtype: torch.dtype,
        reduction_type: ReductionType,
        value: Any,
    ) -> ValueRanges[Any]: ...
    @classmethod
    def index_expr(cls, index: Any, dtype: torch.dtype) -> ValueRanges[Any]: ...
    @classmethod
    def value_expr(cls, index: Any, dtype: torch.dtype) -> ValueRanges[Any]: ...
    @staticmethod
    def to_dtype(
        x: Any,
        dtype: torch.dtype,
        src_dtype: torch.dtype | None = None,
        use_compute_types: bool = True,
    ) -> ValueRanges[Any]: ...
    @staticmethod
    def square(x: Any) -> ValueRanges[Any]: ...
    @staticmethod
    def neg(x: Any) -> ValueRanges[Any]: ...
    @classmethod
    def truncdiv(cls, a: Any, b: Any) -> ValueRanges[Any]: ...
    @classmethod
    def sub(cls, a: Any, b: Any) -> ValueRanges[Any]: ...
    name: str
