# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._inductor.kernel.gemm_epilogue_analysis
import torch._ops
import torch.fx
from torch._inductor.kernel.gemm_epilogue import GemmEpilogueGraph
from torch._inductor.kernel.gemm_epilogue_analysis import GemmOutputLocalReducePlan
from torch.fx.graph_module import GraphModule
from torch.fx.node import Node
from typing import cast
import dataclasses
from typing import Any
import torch
from torch._inductor.kernel import gemm_epilogue_analysis as _epilogue_analysis
from torch._inductor.kernel.flex_gemm.constraints import (
    FlexGemmLocalReduceGeometry,
    FlexGemmOutputContraction,
)
from torch._inductor.kernel.flex_gemm.quack_reductions import (
    FlexGemmPhysicalReduction,
    GroupedTensorSSALayout,
)
from torch._inductor.kernel.gemm_epilogue import GemmReductionPlan
from torch._inductor.kernel.gemm_epilogue_codegen import (
    GemmEpilogueCuteDSLKernel,
    GemmEpilogueCuteDSLOpOverrides,
)
from torch.utils._ordered_set import OrderedSet
FlexGemmEpilogueGraph = _epilogue_analysis.GemmEpilogueGraph
FlexGemmLocalReduceAnalysis = _epilogue_analysis.GemmLocalReduceAnalysis
FlexGemmLocalReduceMatch = _epilogue_analysis.GemmLocalReduceMatch
FlexGemmLocalReduceStore = _epilogue_analysis.GemmLocalReduceStore
FlexGemmOutputLocalReducePlan = _epilogue_analysis.GemmOutputLocalReducePlan
@dataclasses.dataclass(frozen=True)
class FlexGemmOutputPlan(_epilogue_analysis.GemmOutputPlan):
    output_contraction: FlexGemmOutputContraction | None = None
    output_storage: torch.fx.Node | None = None
    output = cast(Node, ...)
    aux_outputs = cast(tuple[Node, ...], ...)
    local_reduce = cast(GemmOutputLocalReducePlan | None, ...)
FlexGemmCuteDSLKernel = GemmEpilogueCuteDSLKernel
class FlexGemmCuteDSLOpOverrides(GemmEpilogueCuteDSLOpOverrides):
    @staticmethod
    def clamp(x: Any, min: Any = None, max: Any = None) -> Any: ...
    @staticmethod
    def clamp_min(x: Any, min: Any) -> Any: ...
    @staticmethod
    def clamp_max(x: Any, max: Any) -> Any: ...
def tuple_output_plan(
    output: Any,
    aux_outputs: tuple[Any, ...],
    analysis: FlexGemmLocalReduceAnalysis,
) -> FlexGemmOutputPlan: ...
def output_plan(
    graph_module: torch.fx.GraphModule,
    local_reduce: FlexGemmLocalReduceAnalysis,
) -> FlexGemmOutputPlan: ...
def bind_terminal_output_storage(
    graph: FlexGemmEpilogueGraph,
    outputs: FlexGemmOutputPlan,
) -> FlexGemmOutputPlan: ...
@dataclasses.dataclass(frozen=True)
class OutputContractionUse:
    source: torch.fx.Node
    group: int
    chunked: bool
    group_indices: tuple[int, ...]
    layout_node: torch.fx.Node | None = None
@dataclasses.dataclass(frozen=True)
class OutputContractionPlan:
    contraction: FlexGemmOutputContraction
    select_indices: dict[torch.fx.Node, int]
    grouped_tensors: dict[torch.fx.Node, FlexGemmLocalReduceGeometry]
    def commit(
        self,
        outputs: FlexGemmOutputPlan,
        local_reduce: FlexGemmLocalReduceAnalysis,
    ) -> FlexGemmOutputPlan: ...
def canonical_output_contraction_source(
    node: torch.fx.Node,
    gemm: torch.fx.Node,
    local_reduce: FlexGemmLocalReduceAnalysis,
) -> torch.fx.Node: ...
def match_output_contraction_use(
    node: torch.fx.Node,
    gemm: torch.fx.Node,
    gemm_shape: tuple[Any, ...] | None,
    local_reduce: FlexGemmLocalReduceAnalysis,
) -> OutputContractionUse | None: ...
def collect_output_contraction_uses(
    output: torch.fx.Node,
    gemm: torch.fx.Node,
    local_reduce: FlexGemmLocalReduceAnalysis,
) -> list[tuple[torch.fx.Node, OutputContractionUse]] | None: ...
def build_output_contraction_plan(
    output: torch.fx.Node,
    gemm: torch.fx.Node,
    local_reduce: FlexGemmLocalReduceAnalysis,
) -> OutputContractionPlan | None: ...
def validate_shape_preserving_main_output(
    outputs: FlexGemmOutputPlan,
    gemm: torch.fx.Node,
    local_reduce: FlexGemmLocalReduceAnalysis,
) -> None: ...
@dataclasses.dataclass(frozen=True)
class FlexGemmEpilogueAnalysis:
    gemm: torch.fx.Node
    outputs: FlexGemmOutputPlan
    local_reduce: FlexGemmLocalReduceAnalysis
    output_contraction_select_indices: dict[torch.fx.Node, int] = dataclasses.field(default_factory=dict)
    @classmethod
    def from_graph_module(
        cls,
        graph_module: torch.fx.GraphModule,
        gemm: torch.fx.Node,
    ) -> FlexGemmEpilogueAnalysis: ...
    @property
    def required_geometries(self) -> tuple[FlexGemmLocalReduceGeometry, ...]: ...
    @property
    def reduction_plan(self) -> GemmReductionPlan | None: ...
def analyze_flex_gemm_epilogue(
    graph_module: torch.fx.GraphModule,
    gemm: torch.fx.Node,
) -> FlexGemmEpilogueAnalysis: ...
def gemm_node(
    graph_module: torch.fx.GraphModule,
    gemm_op: torch._ops.OpOverload,
) -> torch.fx.Node: ...
class FlexGemmEpilogueEmitter:
    def __init__(
        self,
        graph_module: torch.fx.GraphModule,
        analysis: FlexGemmEpilogueAnalysis,
        epilogue_arg_placeholders: tuple[torch.fx.Node, ...] = (),
        *,
        fast_math: bool = False,
    ) -> None: ...
    def bind_epilogue_args(self) -> None: ...
    def bind_reduction(self, node: torch.fx.Node, lowered_reduce: Any) -> None: ...
    def lower_compact_inline_asm(self, node: torch.fx.Node) -> bool: ...
    def lower_pointwise_store(self, node: torch.fx.Node) -> bool: ...
    def propagate_physical_reduction(self, node: torch.fx.Node, source: Any) -> None: ...
    def physical_finalize_arg(self, value: Any) -> Any: ...
    def compose_physical_finalize(self, node: torch.fx.Node) -> Any | None: ...
    def lower_call_function(self, node: torch.fx.Node) -> None: ...
    def lower_graph(self) -> None: ...
    @staticmethod
    def aux_result(
        aux: torch.fx.Node | None,
        store_sources: dict[torch.fx.Node, Any],
    ) -> Any | None: ...
    def render(self) -> tuple[str, str]: ...
    def materialize(self) -> tuple[str, str]: ...
    graph_module: GraphModule
    epilogue_arg_placeholders: tuple[Node, ...]
    fast_math: bool
    gemm: Node
    graph: GemmEpilogueGraph
    outputs: FlexGemmOutputPlan
    output_contraction_select_indices: dict[Node, int]
    kernel: GemmEpilogueCuteDSLKernel
    env: dict[Node, Any]
    grouped_tensors: dict[Node, GroupedTensorSSALayout]
    active_grouped_layouts: OrderedSet[GroupedTensorSSALayout]
    store_sources: dict[Node, Any]
    physical_reductions: dict[Node, FlexGemmPhysicalReduction]
    local_reduce: GemmOutputLocalReducePlan | None
    feed_main: Node | None
    aux: Node | None
    feed_main_input: Node | None
def materialize_flex_gemm_epilogue(
    graph_module: torch.fx.GraphModule,
    analysis: FlexGemmEpilogueAnalysis,
    epilogue_arg_placeholders: tuple[torch.fx.Node, ...] = (),
    *,
    fast_math: bool = False,
) -> tuple[str, str]: ...
