# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from torch._ops import OpOverload
import dataclasses
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar
import torch
@dataclasses.dataclass(frozen=True)
class GemmReductionGeometry:
    group: int
    axis: int
    def __post_init__(self) -> None: ...
    @property
    def needs_physical_callbacks(self) -> bool: ...
    @property
    def group_size(self) -> int: ...
    @classmethod
    def from_output_shape(
        cls,
        output_shape: Sequence[Any],
        gemm_shape: Sequence[Any],
    ) -> GemmReductionGeometry | None: ...
    @property
    def reduce_dims(self) -> tuple[int, ...]: ...
    def matches_reduction_dim(self, dim: Any) -> bool: ...
    def matches_output_shape(
        self,
        output_shape: Sequence[Any],
        gemm_shape: Sequence[Any],
    ) -> bool: ...
@dataclasses.dataclass(frozen=True)
class GemmReductionDescriptor:
    kind: str
    parameters: tuple[float, ...] = ()
    @classmethod
    def parse(cls, value: str) -> GemmReductionDescriptor: ...
    def serialize(self) -> str: ...
@dataclasses.dataclass(frozen=True)
class GemmReductionConfig:
    output_name: str
    group: int
    axis: int
    reduction_type: str
    source_type: str
    @property
    def geometry(self) -> GemmReductionGeometry: ...
    @property
    def contract(self) -> tuple[int, int, str, str]: ...
@dataclasses.dataclass(frozen=True)
class GemmReductionPlan:
    reduction_output: str | None
    group: int
    axis: int
    reduction_type: str
    source_type: str
    primary_output: str
    feeds_main: bool = False
    feed_output: str | None = None
    secondary_feed_output: str | None = None
    secondary_feed_type: str | None = None
    @property
    def geometry(self) -> GemmReductionGeometry: ...
    @property
    def auxiliary_outputs(self) -> tuple[str, ...]: ...
@dataclasses.dataclass(frozen=True)
class GemmReductionArguments:
    output: Any | None = None
    feed_output: Any | None = None
    secondary_feed_output: Any | None = None
    secondary_feed_type: str | None = None
    group: int = 0
    axis: int = 1
    reduction_type: str = 'sum'
    source_type: str = 'identity'
    feeds_main: bool = False
    SPECIALIZATION_FIELDS: ClassVar[tuple[str, ...]] = ('group', 'axis', 'reduction_type', 'source_type', 'feeds_main', 'secondary_feed_type')
    @property
    def enabled(self) -> bool: ...
    @property
    def primary_enabled(self) -> bool: ...
    @property
    def descriptor(self) -> GemmReductionDescriptor: ...
    def tensors(self, attr: str) -> tuple[Any | None, Any | None, Any | None]: ...
@dataclasses.dataclass(frozen=True)
class NormalizedView:
    source: torch.fx.Node
    shape: tuple[Any, ...]
@dataclasses.dataclass(frozen=True)
class NormalizedDtypeView:
    source: torch.fx.Node
    dtype: torch.dtype
@dataclasses.dataclass(frozen=True)
class NormalizedReduction:
    source: torch.fx.Node
    dim: Any
    keepdim: Any
    dtype: Any
    reduction_type: str
@dataclasses.dataclass(frozen=True)
class NormalizedPrepareSoftmax:
    source: torch.fx.Node
    dim: Any
@dataclasses.dataclass(frozen=True)
class NormalizedSqueeze:
    source: torch.fx.Node
@dataclasses.dataclass(frozen=True)
class NormalizedGetItem:
    source: torch.fx.Node
    index: int
@dataclasses.dataclass(frozen=True)
class NormalizedSplit:
    source: torch.fx.Node
    split_size: Any
    dim: int
@dataclasses.dataclass(frozen=True)
class NormalizedSelect:
    source: torch.fx.Node
    dim: int
    index: Any
@dataclasses.dataclass(frozen=True)
class NormalizedUnsupportedReduction:
    source: torch.fx.Node
    target: str
NormalizedNode = NormalizedView | NormalizedDtypeView | NormalizedReduction | NormalizedPrepareSoftmax | NormalizedSqueeze | NormalizedGetItem | NormalizedSplit | NormalizedSelect | NormalizedUnsupportedReduction
FUNCTION_REDUCTION_TYPES: dict[OpOverload[..., Any], tuple[str, bool]]
FUNCTION_UNSUPPORTED_REDUCTIONS: frozenset[OpOverload[..., Any]]
def normalize_gemm_epilogue_fx_node(node: torch.fx.Node) -> NormalizedNode | None: ...
def iter_fx_node_inputs(value: Any) -> Iterator[torch.fx.Node]: ...
@dataclasses.dataclass(frozen=True)
class GemmEpilogueGraph:
    dependencies: dict[torch.fx.Node, frozenset[torch.fx.Node]]
    normalized_nodes: dict[torch.fx.Node, NormalizedNode]
    @classmethod
    def from_nodes(cls, nodes: Sequence[torch.fx.Node]) -> GemmEpilogueGraph: ...
    def depends_on(self, value: Any, target: torch.fx.Node) -> bool: ...
