# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.types
import functools
from collections.abc import Callable, Sequence
from typing import Protocol
import sympy  # type: ignore[import-not-found, import-untyped]
import torch
from torch._inductor.virtualized import OpsValue
BlockShapeType = Sequence[int | str] | None
class ShapeVar(Protocol):
    @property
    def shape(self) -> BlockShapeType: ...
ShapeArg = ShapeVar | torch.types.Number | str | OpsValue | torch.dtype
def get_broadcasted_shape(a: BlockShapeType, b: BlockShapeType) -> BlockShapeType: ...
@functools.lru_cache(None)
def _get_broadcasted_shape(
    a: tuple[int | str, ...],
    b: tuple[int | str, ...],
) -> BlockShapeType: ...
def broadcast_shapes_for_args(args: Sequence[ShapeArg]) -> BlockShapeType: ...
class ShapePropagationOpsHandler:
    @staticmethod
    def constant(value: torch.types.Number, dtype: torch.dtype) -> BlockShapeType: ...
    @staticmethod
    def store_reduction(name: str, index: int, value: ShapeArg) -> None: ...
    @staticmethod
    def reduction(
        dtype: torch.dtype,
        src_dtype: torch.dtype,
        reduction_type: str,
        value: ShapeArg | tuple[ShapeArg, ...],
    ) -> BlockShapeType | tuple[BlockShapeType, ...]: ...
    @staticmethod
    def store(name: str, index: int, value: ShapeArg, mode: str | None = None) -> None: ...
    @staticmethod
    def to_dtype(
        value: ShapeVar,
        dtype: torch.dtype,
        src_dtype: torch.dtype | None = None,
        use_compute_types: bool = True,
    ) -> BlockShapeType: ...
    @staticmethod
    def dot(a: sympy.Expr, b: sympy.Expr) -> BlockShapeType: ...
    @staticmethod
    def index_expr(expr: sympy.Expr, dtype: torch.dtype) -> BlockShapeType: ...
    @staticmethod
    def value_expr(expr: sympy.Expr, dtype: torch.dtype) -> BlockShapeType: ...
    @staticmethod
    def load_seed(name: str, offset: int) -> BlockShapeType: ...
    @staticmethod
    def indirect_indexing(
        var: ShapeArg,
        size: sympy.Expr | int,
        check: bool = True,
        wrap_neg: bool = True,
    ) -> None: ...
    def __getattr__(self, name: str) -> Callable[..., BlockShapeType]: ...
    @staticmethod
    def device_assert_async(cond: ShapeArg, msg: str) -> None: ...
