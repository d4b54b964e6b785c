# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from logging import Logger
from torch._ops import OpOverload, _OpNamespace
_any_value: Any
from dataclasses import dataclass, field
from typing import Any
import torch
import torch.fx as fx
from torch._inductor.pattern_matcher import Match, PatternMatcherPass
log: Logger
_artifact_log: Logger
aten: _OpNamespace
prims: _OpNamespace
_INDEX_PUT_TARGETS: tuple[OpOverload[..., Any], OpOverload[..., Any]]
@dataclass
class ScatterCandidate:
    output_node: fx.Node
    index_node: fx.Node
    scatter_dim: int
    output_size: int
    index_size: int
    scatter_dim_size: int
    element_bytes: int
    contention_ratio: float
    dtype: torch.dtype
@dataclass
class ScatterMemoryState:
    peak_mem_by_node: list[int]
    node_to_idx: dict[fx.Node, int]
    allowed_peak_bytes: int
    total_gpu_bytes: int
    non_model_floor_bytes: int
    committed_overhead_bytes: int = 0
@dataclass
class ScatterPassContext:
    candidates: dict[fx.Node, ScatterCandidate] = field(default_factory=dict)
    memory: ScatterMemoryState | None = None
    n_candidates: int = 0
    n_applied: int = 0
    skip_reasons: dict[str, int] = field(default_factory=_any_value)
    applied_partitions: list[int] = field(default_factory=list)
def _record_skip(ctx: ScatterPassContext, reason: str, node_name: str, *args: Any) -> None: ...
def _evaluate_candidate(
    output_node: fx.Node,
    force: bool,
    ctx: ScatterPassContext,
) -> ScatterCandidate | None: ...
def _scan_candidates(graph: fx.Graph, ctx: ScatterPassContext) -> None: ...
def _build_scatter_memory_state(graph: fx.Graph) -> ScatterMemoryState | None: ...
def _compute_num_partitions(
    available_bytes: int,
    output_size: int,
    element_bytes: int,
    min_p: int,
    max_p: int,
    index_size: int = 0,
    scatter_dim_size: int = 0,
    force: bool = False,
) -> int: ...
def _check_memory(
    state: ScatterMemoryState,
    candidate: ScatterCandidate,
    force: bool = False,
) -> int: ...
def _resolve_numel(numel: Any) -> int | None: ...
def _validate_memory(match: Match, ctx: ScatterPassContext, force: bool) -> bool: ...
def _create_replacement(
    match: Match,
    ctx: ScatterPassContext,
    input_tensor: Any,
    indices: Any,
    values: Any,
) -> None: ...
def _build_pattern_pass(ctx: ScatterPassContext) -> PatternMatcherPass: ...
def _log_summary(ctx: ScatterPassContext, num_matches: int) -> None: ...
def partitioned_scatter_optimization_pass(graph: fx.Graph) -> fx.Graph: ...
def _extract_scatter_dim_and_index(indices_arg: Any) -> tuple[int | None, fx.Node | None]: ...
def _get_tensor_meta(node: fx.Node) -> dict[str, Any] | None: ...
__all__ = ['partitioned_scatter_optimization_pass']
