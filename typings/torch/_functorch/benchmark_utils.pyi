# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from contextlib import AbstractContextManager
from typing import Any
from typing_extensions import TypeVar
from torch.profiler import ProfilerActivity
from collections.abc import Callable, Sequence
_R = TypeVar('_R')
def synchronize() -> None: ...
def dump_chrome_trace(
    f: Callable[[tuple[Any, ...]], _R],
    input_: tuple[Any, ...],
    trace_filename: str,
    optimize_ctx: AbstractContextManager[Any],
    activities: Sequence[ProfilerActivity],
    num_runs: int = 1,
    devices: list[str] | None = None,
    kwargs_for_f: dict[str, Any] | None = None,
    kwargs_for_profiler: dict[str, Any] | None = None,
) -> float: ...
def get_chrome_trace_events(filename: str) -> list[dict[str, Any]]: ...
def is_gpu_compute_event(event: dict[str, Any]) -> bool: ...
def get_sorted_gpu_events(events: list[dict[str, Any]]) -> list[dict[str, Any]]: ...
def get_duration(sorted_gpu_events: list[dict[str, Any]]) -> int: ...
def get_sorted_gpu_mm_conv_events(events: list[dict[str, Any]]) -> list[dict[str, Any]]: ...
gpu_pids: list[Any]
def compute_utilization(filename: str, total_length: float) -> tuple[float, float]: ...
def benchmark_utilization(
    f: Callable[[tuple[Any, ...]], _R],
    input_: tuple[Any, ...],
    trace_folder: str,
    optimize_ctx: AbstractContextManager[Any] | None = None,
    trace_file_name: str = 'tmp_chrome_trace',
    num_runs: int = 1,
) -> tuple[float, float]: ...
