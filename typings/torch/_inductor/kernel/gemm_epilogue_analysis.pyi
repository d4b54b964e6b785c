# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from torch._ops import OpOverload
import dataclasses
from collections.abc import Sequence
from typing import Any
import torch
from torch._inductor.kernel.gemm_epilogue import (
    GemmEpilogueGraph as GemmEpilogueGraph,
    GemmReductionGeometry,
    GemmReductionPlan,
)
from torch.utils._ordered_set import OrderedSet
def _is_inferred_reshape_dim(value: Any) -> bool: ...
def _kept_dim_matches_source(kept_size: Any, source_size: Any) -> bool: ...
def _guard_grouped_reshape_group(
    shape: tuple[Any, ...],
    source_shape: tuple[Any, ...],
) -> tuple[Any, ...]: ...
def _syntactic_grouped_tensor_layout(shape: tuple[Any, ...]) -> GemmReductionGeometry | None: ...
def _group_count_matches_selected_dim(
    group_count: Any,
    selected_size: Any,
    group: int,
    kept_size: Any,
) -> bool: ...
def _grouped_layout_matches_source_shape(
    shape: tuple[Any, ...],
    source_shape: tuple[Any, ...],
    layout: GemmReductionGeometry,
) -> bool: ...
def grouped_tensor_layout(
    shape: Any,
    source_shape: Any | None = None,
) -> GemmReductionGeometry | None: ...
FEED_MAIN_BINARY_FUNCTIONS: frozenset[OpOverload[..., Any]]
@dataclasses.dataclass(frozen=True)
class GemmLocalReduceMatch:
    value_node: torch.fx.Node
    geometry: GemmReductionGeometry
    reduction_node: torch.fx.Node | None = None
    reduction_type: str | None = None
    def __post_init__(self) -> None: ...
    def to_plan(
        self,
        *,
        store: GemmLocalReduceStore | None,
        feeds_main: bool,
    ) -> GemmOutputLocalReducePlan: ...
    @classmethod
    def common(
        cls,
        matches: list[GemmLocalReduceMatch],
        mixed_match_error: str,
    ) -> GemmLocalReduceMatch | None: ...
    @classmethod
    def common_value(
        cls,
        matches: list[GemmLocalReduceMatch],
        mixed_match_error: str,
    ) -> GemmLocalReduceMatch | None: ...
@dataclasses.dataclass(frozen=True)
class GemmLocalReduceStore:
    node: torch.fx.Node
    aux_index: int
    def __post_init__(self) -> None: ...
@dataclasses.dataclass(frozen=True)
class GemmOutputLocalReducePlan:
    match: GemmLocalReduceMatch
    store: GemmLocalReduceStore | None = None
    feeds_main: bool = False
    def __post_init__(self) -> None: ...
    @property
    def needs_physical_callbacks(self) -> bool: ...
@dataclasses.dataclass(frozen=True)
class GemmOutputPlan:
    output: torch.fx.Node
    aux_outputs: tuple[torch.fx.Node, ...] = ()
    local_reduce: GemmOutputLocalReducePlan | None = None
    def __post_init__(self) -> None: ...
    @property
    def reduction_plan(self) -> GemmReductionPlan | None: ...
@dataclasses.dataclass
class GemmLocalReduceAnalysis:
    graph: GemmEpilogueGraph
    grouped_tensors: dict[torch.fx.Node, GemmReductionGeometry] = dataclasses.field(default_factory=dict)
    matches: dict[torch.fx.Node, GemmLocalReduceMatch] = dataclasses.field(default_factory=dict)
    @classmethod
    def from_graph_module(cls, graph_module: torch.fx.GraphModule) -> GemmLocalReduceAnalysis: ...
    def visit_node(self, node: torch.fx.Node) -> None: ...
    def bind_grouped_layout(self, node: torch.fx.Node, shape: Any, source: Any) -> bool: ...
    def propagate_local_reduce_match(self, node: torch.fx.Node, source: Any) -> bool: ...
    def bind_grouped_reduction(
        self,
        node: torch.fx.Node,
        input_node: Any,
        dim: Any,
        dtype: Any = None,
        *,
        reduction_type: str | None = None,
        raise_invalid_dims: bool = True,
    ) -> bool: ...
    def has_physical_grouped_input(self, value: Any) -> bool: ...
    def propagate_pointwise_match(self, node: torch.fx.Node, mixed_match_error: str) -> bool: ...
    def match_feed_value(
        self,
        value: Any,
        grouped_source: torch.fx.Node,
        layout: GemmReductionGeometry,
    ) -> GemmLocalReduceMatch | None: ...
    def validate_hidden_feed_main_reduction_input(
        self,
        input_node: Any,
        grouped_source: torch.fx.Node,
    ) -> None: ...
    def validate_feed_main_source_reductions(
        self,
        value: Any,
        grouped_source: torch.fx.Node,
        selected_reduction: torch.fx.Node,
        seen: OrderedSet[torch.fx.Node] | None = None,
    ) -> None: ...
    def validate_feed_main_source_match(
        self,
        source: torch.fx.Node,
        match: GemmLocalReduceMatch | None,
    ) -> GemmLocalReduceMatch | None: ...
    @staticmethod
    def feed_main_binary_candidates(source: torch.fx.Node) -> tuple[tuple[Any, Any], ...]: ...
    def feed_main_grouped_reduction(
        self,
        value: Any,
        grouped_source: torch.fx.Node,
        layout: GemmReductionGeometry,
    ) -> bool: ...
    def match_feed_main_candidate(
        self,
        grouped_source: Any,
        value: Any,
        output_meta: Any,
    ) -> GemmLocalReduceMatch | None: ...
    def match_feed_main_source(
        self,
        source: torch.fx.Node,
        output_meta: Any,
    ) -> GemmLocalReduceMatch | None: ...
    def feed_main_plan(self, output: torch.fx.Node) -> GemmLocalReduceMatch | None: ...
    def common_feed_main_match(
        self,
        candidates: tuple[Any, ...],
    ) -> GemmLocalReduceMatch | None: ...
    def common_reduction_dependency_match(
        self,
        outputs: Sequence[torch.fx.Node],
    ) -> GemmLocalReduceMatch | None: ...
    def compressed_aux_plan(
        self,
        output: Any,
        aux: torch.fx.Node,
        aux_index: int,
    ) -> GemmOutputLocalReducePlan | None: ...
    def feed_main_output_plan(
        self,
        output: torch.fx.Node,
        aux_outputs: tuple[torch.fx.Node, ...] = (),
        *,
        allow_dependency_match: bool = False,
    ) -> GemmOutputPlan | None: ...
