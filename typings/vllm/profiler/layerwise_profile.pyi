# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar
from torch._C._autograd import _KinetoEvent, _ProfilerResult  # type: ignore[import-not-found, import-untyped]
from torch._C._profiler import _ProfilerEvent  # type: ignore[import-not-found, import-untyped]
from torch.autograd.profiler import FunctionEvent  # type: ignore[import-not-found, import-untyped]
from torch.profiler import profile  # type: ignore[import-not-found, import-untyped]
@dataclass(slots=True)
class _ModuleTreeNode:
    event: _ProfilerEvent
    parent: _ModuleTreeNode | None = None
    children: list[_ModuleTreeNode] = field(default_factory=list)
    trace: str = ''
    @property
    def is_leaf(self) -> Any: ...
    @property
    def is_torch_op(self) -> bool: ...
    @property
    def is_cuda(self) -> Any: ...
@dataclass(slots=True)
class SummaryStatsEntry:
    name: str
    cuda_time_us: float
    pct_cuda_time: float
    invocations: int
@dataclass(slots=True)
class ModelStatsEntry:
    name: str
    cpu_time_us: float
    cuda_time_us: float
    pct_cuda_time: float
    trace: str
StatsEntry: TypeAlias = ModelStatsEntry | SummaryStatsEntry
StatsEntryT = TypeVar('StatsEntryT', bound=StatsEntry)
@dataclass(slots=True)
class _StatsTreeNode(Generic[StatsEntryT]):
    entry: StatsEntryT
    children: list[_StatsTreeNode[StatsEntryT]] = field(default_factory=list)
    parent: _StatsTreeNode[StatsEntryT] | None = None
@dataclass
class LayerwiseProfileResults(profile):
    _kineto_results: _ProfilerResult
    _kineto_event_correlation_map: dict[int, list[_KinetoEvent]] = field(init=False)
    _event_correlation_map: dict[int, list[FunctionEvent]] = field(init=False)
    _module_tree: list[_ModuleTreeNode] = field(init=False)
    _model_stats_tree: list[_StatsTreeNode[ModelStatsEntry]] = field(init=False)
    _summary_stats_tree: list[_StatsTreeNode[SummaryStatsEntry]] = field(init=False)
    num_running_seqs: int | None = None
    def __post_init__(self) -> None: ...
    def print_model_table(self, column_widths: dict[str, int] | None = None) -> None: ...
    def print_summary_table(self, column_widths: dict[str, int] | None = None) -> None: ...
    def export_model_stats_table_csv(self, filename: str) -> None: ...
    def export_summary_stats_table_csv(self, filename: str) -> None: ...
    def convert_stats_to_dict(self) -> dict[str, Any]: ...
    @staticmethod
    def _indent_row_names_based_on_depth(
        depths_rows: list[tuple[int, StatsEntryT]],
        indent_style: Callable[[int], str] | str = ' ',
    ) -> Any: ...
    def _build_correlation_map(self) -> None: ...
    def _build_module_tree(self) -> None: ...
    def _get_kineto_gpu_event(self, node: _ModuleTreeNode) -> Any: ...
    def _cumulative_cuda_time(self, node: _ModuleTreeNode) -> Any: ...
    def _total_cuda_time(self) -> Any: ...
    def _build_stats_trees(self) -> None: ...
    def _flatten_stats_tree(
        self,
        tree: list[_StatsTreeNode[StatsEntryT]],
    ) -> list[tuple[int, StatsEntryT]]: ...
    def _convert_stats_tree_to_dict(
        self,
        tree: list[_StatsTreeNode[StatsEntryT]],
    ) -> list[dict[str, Any]]: ...
class layerwise_profile(profile):
    def __init__(self, num_running_seqs: int | None = None) -> None: ...
    def __enter__(self) -> Any: ...
    def __exit__(self, exc_type: Any, exc_val: Any, exc_tb: Any) -> None: ...
    num_running_seqs: int | None
    results: LayerwiseProfileResults
