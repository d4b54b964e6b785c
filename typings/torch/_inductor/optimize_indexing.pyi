# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from torch.fx.graph import Graph
from torch.fx.node import Node
from dataclasses import dataclass
from typing import Any
import sympy  # type: ignore[import-not-found, import-untyped]
import torch
from torch.utils._ordered_set import OrderedSet
from torch.utils._sympy.value_ranges import ValueRanges
from torch._inductor.loop_body import LoopBody
def val_expressable_in_32_bits(val: Any) -> bool: ...
def range_expressable_in_32_bits(range: ValueRanges[sympy.Expr]) -> bool: ...
def try_to_reduce_precision(
    node: Any,
    bounds: dict[Any, Any],
    indirect_vars: list[Any],
    indices: dict[Any, sympy.Expr],
    replacement_vals: dict[Any, ValueRanges[sympy.Expr]],
) -> None: ...
def indexing_dtype_strength_reduction(loop_body: LoopBody) -> None: ...
@dataclass(frozen=True)
class _ValueUseRule:
    value_inputs: tuple[Any, ...] = ()
    value_sinks: tuple[Any, ...] = ()
    indexing_inputs: tuple[Any, ...] = ()
def _collect_fx_nodes(arg: Any) -> OrderedSet[torch.fx.Node]: ...
def _collect_input_nodes(node: torch.fx.Node) -> OrderedSet[torch.fx.Node]: ...
class _ValueUseRules:
    @staticmethod
    def default_rule(*args: Any, **kwargs: Any) -> _ValueUseRule | None: ...
    def load(self, name: str, index: sympy.Expr) -> _ValueUseRule: ...
    def load_seed(self, name: str, offset: int) -> _ValueUseRule: ...
    def store(
        self,
        name: str,
        index: sympy.Expr,
        value: Any,
        mode: Any = None,
    ) -> _ValueUseRule: ...
    def store_reduction(self, name: str, index: sympy.Expr, value: Any) -> _ValueUseRule: ...
    def reduction(
        self,
        dtype: torch.dtype,
        src_dtype: torch.dtype,
        reduction_type: str,
        value: Any,
    ) -> _ValueUseRule: ...
    def partial_accumulate(
        self,
        name: str,
        reduction_type: str,
        value: Any,
        extra_meta: dict[str, Any],
    ) -> _ValueUseRule: ...
    def sort(
        self,
        dtypes: tuple[torch.dtype, ...],
        values: tuple[Any, ...],
        stable: bool,
        descending: bool,
    ) -> _ValueUseRule: ...
    def scan(
        self,
        dtypes: tuple[torch.dtype, ...],
        combine_fn_or_values: Any,
        values: tuple[Any, ...] | None = None,
    ) -> _ValueUseRule: ...
    def bucketize(
        self,
        values: Any,
        boundaries: tuple[str, sympy.Expr, sympy.Expr, sympy.Expr],
        boundary_indices: Any,
        indexing_dtype: torch.dtype,
        right: bool,
        sorter: tuple[str, sympy.Expr] | None = None,
        sorter_indices: Any | None = None,
    ) -> _ValueUseRule: ...
    def indirect_indexing(
        self,
        x: Any,
        size: sympy.Expr,
        check: bool = True,
        wrap_neg: bool = True,
    ) -> _ValueUseRule: ...
    def check_bounds(
        self,
        expr: sympy.Expr,
        size: sympy.Expr,
        lower: bool,
        upper: bool,
    ) -> _ValueUseRule: ...
    def masked(self, mask: Any, body: Any, other: Any) -> _ValueUseRule: ...
    def masked_subblock(self, mask: Any, other: Any) -> _ValueUseRule: ...
    def set_indirect(self, new_var: Any) -> _ValueUseRule: ...
    def device_assert_async(self, cond: Any, msg: str) -> _ValueUseRule: ...
class _ValueUseAnalysis:
    def __init__(self, loop_body: LoopBody) -> None: ...
    def run(self) -> bool: ...
    def has_index_expr(self) -> bool: ...
    def install_call_module_rules(self) -> None: ...
    def seed_value_reachable_nodes(self) -> None: ...
    def propagate_value_reachability(self) -> bool: ...
    def rule_for_node(self, node: torch.fx.Node) -> _ValueUseRule | None: ...
    def value_input_nodes(self, node: torch.fx.Node) -> OrderedSet[torch.fx.Node]: ...
    def value_sink_nodes(self, node: torch.fx.Node) -> OrderedSet[torch.fx.Node]: ...
    def _enqueue_graph_output(self, graph: torch.fx.Graph) -> None: ...
    loop_body: LoopBody
    rules: _ValueUseRules
    root_graph: Graph
    subblocks: Any | dict[Any, Any]
    indirect_vars: Any | tuple[()]
    graphs: list[Graph | Any]
    value_reachable: OrderedSet[Node]
    worklist: list[tuple[Graph, Node]]
    indirect_inputs: dict[sympy.Symbol, tuple[torch.fx.Graph, Any]]
def convert_index_expr_to_value_expr(loop_body: LoopBody) -> None: ...
