# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Iterable
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.model_loader.reload.bake import Copy, Targets, Traced
from vllm.model_executor.model_loader.reload.geometry import Box as Box, Write
from vllm.distributed.weight_transfer.base import ParamMeta
logger: _VllmLogger
Dest = tuple[tuple[Box, torch.Tensor], ...]
@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    shape: tuple[int, ...]
    dtype: torch.dtype
    boxes: tuple[Box, ...] | None
    writes: tuple[Write, ...] | None
    reason: str | None = None
@dataclass(frozen=True, slots=True)
class LoadPlan:
    entries: dict[str, Entry]
    dests: dict[str, Dest]
    def get_boxes(self, name: str) -> tuple[Box, ...] | None: ...
    def get_dest(self, name: str) -> list[tuple[Box, torch.Tensor]] | None: ...
def plan_loads(model: torch.nn.Module, metadata: Iterable[ParamMeta]) -> LoadPlan: ...
def load_planned(
    model: torch.nn.Module,
    plan: LoadPlan,
    weights: Iterable[tuple[str, torch.Tensor]],
) -> None: ...
_FLUSH_BYTES: int
def _copy_all(batch: dict[tuple[str, int], tuple[torch.Tensor, torch.Tensor]]) -> None: ...
def check_plannable(model: torch.nn.Module) -> None: ...
def _entry(meta: ParamMeta, traced: Traced, targets: Targets) -> Entry: ...
def _write(
    copy: Copy,
    shape: tuple[int, ...],
    dtype: torch.dtype,
    targets: Targets,
) -> Write | None: ...
def _same_bits(a: torch.dtype, b: torch.dtype) -> bool: ...
def _dest(targets: Targets, write: Write, dtype: torch.dtype) -> torch.Tensor: ...
def _overlaps(traced: Traced, targets: Targets) -> dict[str, str]: ...
def _sorted_runs(
    cache: dict[int, list[tuple[int, int]]],
    i: int,
    c: Copy,
) -> list[tuple[int, int]]: ...
def _runs_intersect(ra: list[tuple[int, int]], rb: list[tuple[int, int]]) -> bool: ...
def _nbytes(entry: Entry) -> int: ...
def _report(plan: LoadPlan, seconds: float) -> None: ...
__all__ = ['Box', 'LoadPlan', 'check_plannable', 'load_planned', 'plan_loads']
