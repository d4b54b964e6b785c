# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import dataclasses
from collections.abc import Sequence
from typing import Any
import sympy  # type: ignore[import-not-found, import-untyped]
import torch
from torch._inductor.ir import ComputedBuffer
from torch._inductor.kernel.gemm_epilogue import GemmReductionConfig
from torch._inductor.ops_handler import DefaultHandler
@dataclasses.dataclass(frozen=True)
class GemmEpilogueIRExpression:
    op: str
    args: tuple[Any, ...]
    kwargs: tuple[tuple[str, Any], ...] = ()
    loads: frozenset[str] = ...
    reductions: tuple[GemmEpilogueIRReduction, ...] = ()
@dataclasses.dataclass(frozen=True)
class GemmEpilogueIRReduction:
    reduction_type: str
    source: GemmEpilogueIRExpression
    result: int | None = None
    source_type: str | None = None
@dataclasses.dataclass(frozen=True)
class GemmEpilogueIRRegion:
    output_name: str
    reductions: tuple[GemmEpilogueIRReduction, ...]
    expression: GemmEpilogueIRExpression
    @property
    def algorithm(self) -> str: ...
@dataclasses.dataclass(frozen=True)
class GemmEpilogueIRStore:
    index: sympy.Expr
    value: GemmEpilogueIRExpression
@dataclasses.dataclass(frozen=True)
class GemmEpilogueIROutputRole:
    transitive_inputs: frozenset[str]
    reduction_inputs: frozenset[str]
@dataclasses.dataclass(frozen=True)
class GemmEpilogueIRFinalizer:
    output_name: str
    source_name: str
    kind: str
def _expression_values(value: Any) -> Any: ...
def _unique_reductions(
    values: Sequence[GemmEpilogueIRExpression],
) -> tuple[GemmEpilogueIRReduction, ...]: ...
class _GemmEpilogueIRHandler(DefaultHandler):
    def __init__(self) -> None: ...
    def _default(
        self,
        name: str,
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
    ) -> GemmEpilogueIRExpression: ...
    def indirect_indexing(
        self,
        x: Any,
        size: Any,
        check: Any = True,
        wrap_neg: Any = True,
    ) -> Any: ...
    def load(self, name: str, index: sympy.Expr) -> GemmEpilogueIRExpression: ...
    def reduction(self, dtype: Any, src_dtype: Any, reduction_type: Any, value: Any) -> Any: ...
    def store(
        self,
        name: str,
        index: sympy.Expr,
        value: GemmEpilogueIRExpression,
        mode: Any = None,
    ) -> None: ...
    def store_reduction(
        self,
        name: str,
        index: sympy.Expr,
        value: GemmEpilogueIRExpression,
    ) -> None: ...
    stores: dict[str, GemmEpilogueIRStore]
def _loaded_names(expr: Any) -> frozenset[str]: ...
@dataclasses.dataclass(frozen=True)
class GemmEpilogueIRAnalysis:
    stores: dict[str, GemmEpilogueIRStore]
    @classmethod
    def from_buffers(cls, buffers: Sequence[ComputedBuffer]) -> GemmEpilogueIRAnalysis: ...
    @classmethod
    def store_from_buffer(cls, buffer: ComputedBuffer) -> GemmEpilogueIRStore | None: ...
    def store(self, name: str) -> GemmEpilogueIRStore | None: ...
    def output_role(self, name: str) -> GemmEpilogueIROutputRole | None: ...
    def grouped_reduction(
        self,
        output_name: str,
        source_name: str,
        group: int,
        axis: int,
        source_dtype: torch.dtype,
    ) -> GemmReductionConfig | None: ...
    def reduction_region(
        self,
        output_name: str,
        source_name: str,
        group: int,
        source_dtype: torch.dtype,
    ) -> GemmEpilogueIRRegion | None: ...
    def reduction_finalizer(
        self,
        output_name: str,
        source_name: str,
        group: int | None = None,
    ) -> GemmEpilogueIRFinalizer | None: ...
    @property
    def reduction_stores(self) -> frozenset[str]: ...
def _constant_value(expr: Any) -> Any | None: ...
def _strip_conversions(expr: Any) -> Any: ...
def _walk(expr: Any) -> Any: ...
def grouped_reduction_axis_ir(
    reduction: GemmEpilogueIRReduction,
    group: int,
    n: int,
) -> int | None: ...
def operation_names_ir(store: GemmEpilogueIRStore) -> frozenset[str]: ...
def _source_transform(
    expr: Any,
    source_name: str,
    allowed_conversion_dtypes: frozenset[torch.dtype] | None = None,
) -> str | None: ...
def _flatten_associative(expr: Any, op: str) -> list[Any]: ...
def grouped_reduction_ir(
    store: GemmEpilogueIRStore,
    source_name: str,
    group: int,
    source_dtype: torch.dtype,
) -> tuple[str, str] | None: ...
def _synthetic_reductions_ir(
    expr: Any,
    index: sympy.Expr,
    source_name: str,
    group: int,
    source_dtype: torch.dtype,
) -> tuple[GemmEpilogueIRReduction, ...]: ...
def is_direct_bool_gt_zero_ir(store: GemmEpilogueIRStore, source_name: str) -> bool: ...
def is_absmax_scale_finalizer_ir(store: GemmEpilogueIRStore, source_name: str) -> bool: ...
def _contains_reduction(expr: Any) -> bool: ...
def _affine_scale(
    value: tuple[float, float, float],
    scale: float,
) -> tuple[float, float, float]: ...
def _affine_add(
    lhs: tuple[float, float, float],
    rhs: tuple[float, float, float],
) -> tuple[float, float, float]: ...
def _affine_coefficients(
    expr: Any,
    source_name: str,
    reduction_names: frozenset[str],
) -> tuple[float, float, float] | None: ...
def centered_mean_consumer_type_ir(
    store: GemmEpilogueIRStore,
    source_name: str,
    reduction_names: frozenset[str],
    reduction_scale: float = 1.0,
) -> str | None: ...
def single_source_affine_ir(
    store: GemmEpilogueIRStore,
    source_name: str,
) -> tuple[float, float] | None: ...
def _affine_around(expr: Any, basis: Any) -> tuple[float, float] | None: ...
def _is_source(expr: Any, source_name: str) -> bool: ...
def _sum_terms(expr: Any, source_name: str, group: int) -> bool: ...
def _group_max(expr: Any, source_name: str, group: int) -> bool: ...
def _stable_group_max(expr: Any, source_name: str, group: int) -> bool: ...
def _shifted_exp(expr: Any, source_name: str) -> Any | None: ...
def is_softmax_ir(
    store: GemmEpilogueIRStore,
    source_name: str,
    group: int,
    reduction_names: frozenset[str] = ...,
) -> bool: ...
def is_absmax_normalize_ir(
    store: GemmEpilogueIRStore,
    source_name: str,
    scale_names: str | frozenset[str],
) -> bool: ...
def _sum_affine_ir(
    expr: Any,
    source_name: str,
    reduction_names: frozenset[str],
    group: int,
) -> tuple[float, float] | None: ...
def sum_normalize_consumer_type_ir(
    store: GemmEpilogueIRStore,
    source_name: str,
    reduction_names: frozenset[str],
    group: int,
) -> str | None: ...
def sum_multiply_consumer_type_ir(
    store: GemmEpilogueIRStore,
    source_name: str,
    reduction_names: frozenset[str],
    group: int,
) -> str | None: ...
def variance_parameters_ir(
    store: GemmEpilogueIRStore,
    source_name: str,
    group: int,
) -> tuple[float, float] | None: ...
def centered_mean_consumer_type_unrolled_ir(
    store: GemmEpilogueIRStore,
    source_name: str,
    group: int,
) -> str | None: ...
def is_logsumexp_ir(store: GemmEpilogueIRStore, source_name: str, group: int) -> bool: ...
