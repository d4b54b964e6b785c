# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import enum
import dataclasses
import subprocess
from typing import Any, NamedTuple
from torch.utils.benchmark.utils import common
from collections.abc import Callable, Iterator
from torch.utils.benchmark.utils._stubs import CallgrindModuleType
CompletedProcessType = subprocess.CompletedProcess[str]
class FunctionCount(NamedTuple):
    count: int  # type: ignore[assignment]
    function: str
@dataclasses.dataclass(repr=False, eq=False, frozen=True)
class FunctionCounts:
    _data: tuple[FunctionCount, ...]
    inclusive: bool
    truncate_rows: bool = True
    _linewidth: int | None = None
    def __iter__(self) -> Iterator[FunctionCount]: ...
    def __len__(self) -> int: ...
    def __getitem__(self, item: Any) -> FunctionCount | FunctionCounts: ...
    def __repr__(self) -> str: ...
    def __add__(self, other: FunctionCounts) -> FunctionCounts: ...
    def __sub__(self, other: FunctionCounts) -> FunctionCounts: ...
    def __mul__(self, other: int | float) -> FunctionCounts: ...
    def transform(self, map_fn: Callable[[str], str]) -> FunctionCounts: ...
    def filter(self, filter_fn: Callable[[str], bool]) -> FunctionCounts: ...
    def sum(self) -> int: ...
    def denoise(self) -> FunctionCounts: ...
    def _merge(self, second: FunctionCounts, merge_fn: Callable[[int], int]) -> FunctionCounts: ...
    @staticmethod
    def _from_dict(counts: dict[str, int], inclusive: bool) -> FunctionCounts: ...
@dataclasses.dataclass(repr=False, eq=False, frozen=True)
class CallgrindStats:
    task_spec: common.TaskSpec
    number_per_run: int
    built_with_debug_symbols: bool
    baseline_inclusive_stats: FunctionCounts
    baseline_exclusive_stats: FunctionCounts
    stmt_inclusive_stats: FunctionCounts
    stmt_exclusive_stats: FunctionCounts
    stmt_callgrind_out: str | None
    def __repr__(self) -> str: ...
    def stats(self, inclusive: bool = False) -> FunctionCounts: ...
    def counts(self, *, denoise: bool = False) -> int: ...
    def delta(self, other: CallgrindStats, inclusive: bool = False) -> FunctionCounts: ...
    def as_standardized(self) -> CallgrindStats: ...
class Serialization(enum.Enum):
    PICKLE = 0
    TORCH = 1
    TORCH_JIT = 2
_GLOBALS_ALLOWED_TYPES: dict[Serialization, tuple[Any, ...]]
class CopyIfCallgrind:
    def __init__(self, value: Any, *, setup: str | None = None) -> None: ...
    @property
    def value(self) -> Any: ...
    @property
    def setup(self) -> str | None: ...
    @property
    def serialization(self) -> Serialization: ...
    @staticmethod
    def unwrap_all(globals: dict[str, Any]) -> dict[str, Any]: ...
    _value: Any
    _setup: str | None
    _serialization: Serialization
class GlobalsBridge:
    def __init__(self, globals: dict[str, Any], data_dir: str) -> None: ...
    def construct(self) -> str: ...
    _globals: dict[str, CopyIfCallgrind]
    _data_dir: str
class _ValgrindWrapper:
    def __init__(self) -> None: ...
    def _validate(self) -> None: ...
    def collect_callgrind(
        self,
        task_spec: common.TaskSpec,
        globals: dict[str, Any],
        *,
        number: int,
        repeats: int,
        collect_baseline: bool,
        is_python: bool,
        retain_out_file: bool,
    ) -> tuple[CallgrindStats, ...]: ...
    def _invoke(
        self,
        *,
        task_spec: common.TaskSpec,
        globals: dict[str, Any],
        number: int,
        repeats: int,
        collect_baseline: bool,
        is_python: bool,
        retain_out_file: bool,
    ) -> tuple[tuple[FunctionCounts, FunctionCounts, str | None], ...]: ...
    @staticmethod
    def _construct_script(
        task_spec: common.TaskSpec,
        globals: GlobalsBridge,
        *,
        number: int,
        repeats: int,
        collect_baseline: bool,
        error_log: str,
        stat_log: str,
        bindings: CallgrindModuleType | None,
    ) -> str: ...
    _bindings_module: CallgrindModuleType | None
    _supported_platform: bool
    _commands_available: dict[str, bool]
    _build_type: str | None
CALLGRIND_SINGLETON: _ValgrindWrapper | None
def wrapper_singleton() -> _ValgrindWrapper: ...
__all__ = ['FunctionCount', 'FunctionCounts', 'CallgrindStats', 'CopyIfCallgrind']
