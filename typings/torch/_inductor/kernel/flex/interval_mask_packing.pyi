# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from logging import Logger
from typing import Any
_any_value: Any
import dataclasses
from collections.abc import Mapping, Sequence
import sympy  # type: ignore[import-not-found, import-untyped]
import torch
from torch.fx import GraphModule
from torch.utils._sympy.functions import FloorDiv
perf_hint_log: Logger
MAX_PACKED_MASK_INTERVALS_FOR_CODE_SIZE: int
LANE_UNIFORM_BINARY_OPS: Mapping[object, str]
@dataclasses.dataclass(frozen=True)
class PackedMaskInterval:
    lower_lane: sympy.Expr
    upper_lane_exclusive: sympy.Expr
    symbol_codes: Mapping[sympy.Symbol, str] = dataclasses.field(default_factory=dict)
    @classmethod
    def full(cls) -> PackedMaskInterval: ...
    def is_full(self) -> bool: ...
    def with_symbol_codes(self, symbol_codes: Mapping[sympy.Symbol, str]) -> PackedMaskInterval: ...
    def render_lower(self) -> str: ...
    def render_upper(self) -> str: ...
    def keep_mask_expr(self) -> str: ...
    def _render(self, expr: sympy.Expr) -> str: ...
IntervalSet = tuple[PackedMaskInterval, ...]
MaybeIntervalSet = IntervalSet | None
def is_bool_full_node(node: torch.fx.Node, value: bool) -> bool: ...
def _simplify_expr(expr: sympy.Expr) -> sympy.Expr: ...
def render_sympy_args(
    args: Sequence[sympy.Expr],
    symbol_codes: Mapping[sympy.Symbol, str] | None,
) -> list[str] | None: ...
def sympy_to_cute_index(
    expr: sympy.Expr,
    symbol_codes: Mapping[sympy.Symbol, str] | None = None,
) -> str | None: ...
def is_aten_index_node(node: torch.fx.Node) -> bool: ...
def fx_node_dtype(expr: torch.fx.Node) -> torch.dtype | None: ...
def fx_node_shape(expr: torch.fx.Node) -> tuple[int, ...] | None: ...
@dataclasses.dataclass
class PackedMaskAnalyzer:
    nonnegative_indices: tuple[torch.fx.Node, ...]
    q_idx: torch.fx.Node
    kv_idx: torch.fx.Node
    q_symbol: sympy.Symbol = dataclasses.field(default_factory=_any_value)
    kv_symbol: sympy.Symbol = dataclasses.field(default_factory=_any_value)
    lane_symbol: sympy.Symbol = dataclasses.field(default_factory=_any_value)
    symbol_codes: dict[sympy.Symbol, str] = dataclasses.field(default_factory=dict)
    placeholder_codes: Mapping[torch.fx.Node, str] = dataclasses.field(default_factory=dict)
    placeholder_exprs: Mapping[torch.fx.Node, sympy.Expr] = dataclasses.field(default_factory=dict)
    aux_load_symbols: dict[torch.fx.Node, sympy.Symbol] = dataclasses.field(default_factory=dict)
    next_symbol_id: int = 0
    def node_to_intervals(self, node: torch.fx.Node) -> MaybeIntervalSet: ...
    def combine_binary_intervals(
        self,
        node: torch.fx.Node,
        *,
        intersect: bool,
    ) -> MaybeIntervalSet: ...
    def comparison_to_intervals(
        self,
        lhs: object,
        rhs: object,
        *,
        strict: bool,
    ) -> MaybeIntervalSet: ...
    def equality_to_intervals(self, lhs: object, rhs: object) -> MaybeIntervalSet: ...
    def mask_operands_to_sympy(
        self,
        lhs: object,
        rhs: object,
    ) -> tuple[sympy.Expr, sympy.Expr] | None: ...
    def lane_comparison_to_intervals(
        self,
        lhs_expr: sympy.Expr,
        rhs_expr: sympy.Expr,
        *,
        strict: bool,
    ) -> MaybeIntervalSet: ...
    def lane_equality_to_intervals(
        self,
        lhs_expr: sympy.Expr,
        rhs_expr: sympy.Expr,
    ) -> MaybeIntervalSet: ...
    def _floor_div_equality_to_intervals(
        self,
        lhs_expr: FloorDiv,
        rhs_expr: FloorDiv,
    ) -> MaybeIntervalSet: ...
    def interval_if_renderable(self, lower: sympy.Expr, upper: sympy.Expr) -> MaybeIntervalSet: ...
    def complement_intervals(self, intervals: MaybeIntervalSet) -> MaybeIntervalSet: ...
    def union_interval_sets(
        self,
        intervals: MaybeIntervalSet,
        new_intervals: MaybeIntervalSet,
    ) -> MaybeIntervalSet: ...
    def intersect_interval_sets(
        self,
        intervals: MaybeIntervalSet,
        new_intervals: MaybeIntervalSet,
    ) -> MaybeIntervalSet: ...
    def fx_mask_expr_to_sympy(self, expr: object) -> sympy.Expr | None: ...
    def mask_aux_load_to_symbol(self, node: torch.fx.Node) -> sympy.Expr | None: ...
    def render_lane_uniform_scalar_expr(
        self,
        expr: object,
        *,
        for_index: bool = False,
        index_dim_size: int | sympy.Expr | None = None,
    ) -> str | None: ...
    def _render_lane_uniform_index_expr(
        self,
        expr: torch.fx.Node,
        *,
        for_index: bool,
    ) -> str | None: ...
@dataclasses.dataclass(frozen=True)
class PackedMaskAuxPlaceholderMap:
    codes: Mapping[torch.fx.Node, str]
    exprs: Mapping[torch.fx.Node, sympy.Expr]
    @classmethod
    def from_placeholders(
        cls,
        placeholders: Sequence[torch.fx.Node],
        other_buffers: Sequence[object],
        symbol_codes: Mapping[sympy.Symbol, str],
    ) -> PackedMaskAuxPlaceholderMap | None: ...
def select_packed_mask_intervals(
    graph_module: GraphModule,
    other_buffers: Sequence[object] = (),
    aux_scalar_symbol_codes: Mapping[sympy.Symbol, str] | None = None,
) -> MaybeIntervalSet: ...
