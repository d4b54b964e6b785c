# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import dataclasses
from collections.abc import Callable, Sequence
from typing import Any, Literal, overload, TypeVar, Union
import sympy  # type: ignore[import-not-found, import-untyped]
from torch._inductor.dependencies import ReadWrites
from torch.utils._ordered_set import OrderedSet
T = TypeVar('T')
U = TypeVar('U')
Split = tuple[sympy.Expr, ...]
VarsAndRanges = tuple[list[sympy.Symbol], list[sympy.Expr]]
loop_tiling_log: Logger
from torch._inductor.scheduler import BaseSchedulerNode, FusedSchedulerNode, SchedulerNode
def solve_for_zero(expr: sympy.Expr) -> sympy.Expr | None: ...
def solve_for_tiling(expr: sympy.Expr) -> sympy.Expr | None: ...
def find_broadcast_var(
    index: sympy.Expr,
    var_ranges: dict[sympy.Expr, int],
) -> sympy.Expr | None: ...
def find_coalesced_var(
    index: sympy.Expr,
    var_ranges: dict[sympy.Expr, int],
) -> sympy.Expr | None: ...
def has_indirect_access(memory_expr: sympy.Expr) -> bool: ...
@dataclasses.dataclass(frozen=True)
class FusedNormalizedReadsWrites:
    index_vars: OrderedSet[sympy.Symbol]
    reduce_vars: OrderedSet[sympy.Symbol]
    reads: dict[sympy.Expr, OrderedSet[str]]
    writes: dict[sympy.Expr, OrderedSet[str]]
    var_ranges: dict[sympy.Symbol, int]
@dataclasses.dataclass(frozen=True)
class _FusedNodeView:
    nodes: Sequence[BaseSchedulerNode]
    read_writes: ReadWrites
    group: Any
    def get_nodes(self) -> Sequence[BaseSchedulerNode]: ...
    def get_buffer_names(self) -> OrderedSet[str]: ...
    def get_operation_names(self) -> OrderedSet[str]: ...
@overload
def get_pw_red_splits(
    n: SchedulerNode,
    pointwise_numel: sympy.Expr,
    red_numel: sympy.Expr,
    none_if_not_divisible: Literal[True],
) -> tuple[VarsAndRanges, VarsAndRanges] | None: ...
@overload
def get_pw_red_splits(
    n: SchedulerNode,
    pointwise_numel: sympy.Expr,
    red_numel: sympy.Expr,
    none_if_not_divisible: Literal[False] = False,
) -> tuple[VarsAndRanges, VarsAndRanges]: ...
class NodeSplitGetter:
    def __init__(self, node: Union[_FusedNodeView, FusedSchedulerNode, SchedulerNode]) -> None: ...
    def get_node_splits(self) -> tuple[Split, Split]: ...
    def try_split(self, pw: Split, red: Split) -> tuple[Split, Split] | None: ...
    node: _FusedNodeView | FusedSchedulerNode | SchedulerNode
    pointwise_numel: sympy.Expr
    red_numel: sympy.Expr
    pw_split_options: dict[int, OrderedSet[Split]]
    red_split_options: dict[int, OrderedSet[Split]]
    reduction_split: Split
    all_node_sizes: OrderedSet[tuple[Split, Split]]
    seen_pw_splits: OrderedSet[Split]
def apply_var_mapping(
    iter_vars: list[sympy.Symbol],
    red_vars: list[sympy.Symbol],
    norm_pw_vars: list[sympy.Symbol],
    norm_red_vars: list[sympy.Symbol],
    new_ranges: list[list[sympy.Expr]],
    return_getters_groups: list[list[Callable[[list[sympy.Expr]], sympy.Expr]]],
) -> dict[sympy.Symbol, sympy.Expr]: ...
def extract_normalized_read_writes(
    node: Union[_FusedNodeView, FusedSchedulerNode, SchedulerNode],
) -> FusedNormalizedReadsWrites | None: ...
def get_score(
    addr: sympy.Expr,
    var_ranges: dict[sympy.Symbol, int],
    buf_names: OrderedSet[str],
) -> int: ...
def try_get_buf_size(buf_name: str) -> int | None: ...
def get_hint(v: sympy.Expr | int) -> int: ...
@dataclasses.dataclass(frozen=True)
class VarTiling:
    var: sympy.Symbol
    tiling_factor: int
    score: int
@dataclasses.dataclass(frozen=True)
class CoalesceVarAnalysis:
    coalesced_by_var: dict[sympy.Expr, int]
    uncoalesced_addrs: dict[sympy.Expr, int]
    norm_read_writes: FusedNormalizedReadsWrites
    suggested_split: VarTiling | None = None
def _analyze_memory_coalescing(
    fused_node: Union[_FusedNodeView, FusedSchedulerNode, SchedulerNode],
) -> CoalesceVarAnalysis | None: ...
def analyze_memory_coalescing_for_nodes(
    nodes: Sequence[BaseSchedulerNode],
) -> CoalesceVarAnalysis | None: ...
