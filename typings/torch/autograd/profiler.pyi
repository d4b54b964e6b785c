# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from logging import Logger
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
log: Logger
from torch.autograd import _ProfilerResult, ProfilerActivity, ProfilerConfig, ProfilerState
from torch.autograd.profiler_util import (
    EventList as EventList,
    FunctionEvent as FunctionEvent,
    MemRecordsAcc as MemRecordsAcc,
)
from torch.futures import Future
from contextlib import ContextDecorator as _ContextDecorator
_is_profiler_enabled: bool
def _set_is_profiler_enabled(enable: bool) -> None: ...
def _run_on_profiler_start() -> None: ...
def _run_on_profiler_stop() -> None: ...
@dataclass
class _ProfilerStats:
    profiling_window_duration_sec: float = 0
    number_of_events: int = 0
    profiler_prepare_call_duration_us: int = 0
    profiler_enable_call_duration_us: int = 0
    profiler_disable_call_duration_us: int = 0
    parse_kineto_call_duration_us: int = 0
    function_events_build_tree_call_duration_us: int = 0
class profile:
    def __init__(
        self,
        enabled: Any = True,
        *,
        use_device: Any = None,
        record_shapes: Any = False,
        with_flops: Any = False,
        profile_memory: Any = False,
        with_stack: Any = False,
        with_modules: Any = False,
        use_kineto: Any = False,
        use_cpu: Any = True,
        experimental_config: Any = None,
        acc_events: Any = False,
        custom_trace_id_callback: Any = None,
        post_processing_timeout_s: float | None = None,
        activity_filters: dict[ProfilerActivity, set[str]] | None = None,
    ) -> None: ...
    def default_trace_id(self) -> str: ...
    def create_trace_id(self) -> Any: ...
    def config(self, create_trace_id: Any = False) -> ProfilerConfig: ...
    def __enter__(self) -> Any: ...
    def _prepare_trace(self) -> None: ...
    def _start_trace(self) -> None: ...
    def __exit__(self, exc_type: Any, exc_val: Any, exc_tb: Any) -> Any: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    def _ensure_function_events(self) -> None: ...
    @property
    def function_events(self) -> Any: ...
    def table(
        self,
        sort_by: Any = None,
        row_limit: Any = 100,
        max_src_column_width: Any = 75,
        max_name_column_width: Any = 55,
        max_shapes_column_width: Any = 80,
        header: Any = None,
        top_level_events_only: Any = False,
    ) -> Any: ...
    def export_chrome_trace(
        self,
        path: Any,
        metadata: Any = None,
        use_python_export: Any = False,
    ) -> Any: ...
    def export_stacks(self, path: str, metric: str = 'self_cpu_time_total') -> Any: ...
    def toggle_collection_dynamic(
        self,
        enabled: bool,
        activities: Iterable[ProfilerActivity],
    ) -> None: ...
    def key_averages(
        self,
        group_by_input_shape: Any = False,
        group_by_stack_n: Any = 0,
        group_by_overload_name: Any = False,
        include_python_functions: Any = False,
    ) -> Any: ...
    def total_average(self) -> Any: ...
    @property
    def self_cpu_time_total(self) -> Any: ...
    def _parse_kineto_results(
        self,
        result: _ProfilerResult,
        timeout_s: float | None = None,
    ) -> list[Any]: ...
    enabled: bool
    use_device: str | None
    _function_events: EventList | None
    _old_function_events: EventList | None
    _needs_processing: bool
    entered: bool
    record_shapes: Any
    with_flops: Any
    profile_memory: Any
    with_stack: Any
    with_modules: Any
    use_cpu: Any
    acc_events: Any
    experimental_config: Any
    kineto_results: _ProfilerResult | None
    profiling_start_time_ns: int
    profiling_end_time_ns: int
    _stats: _ProfilerStats
    custom_trace_id_callback: Any
    post_processing_timeout_s: float | None
    activity_filters: dict[ProfilerActivity, set[str]]
    trace_id: str
    kineto_activities: set[ProfilerActivity]
    profiler_kind: ProfilerState
_active_cupti_profiler_observer: Any
def _set_active_cupti_profiler_observer(observer: Any) -> None: ...
class record_function(_ContextDecorator):
    def __init__(self, name: str, args: str | None = None) -> None: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, exc_type: Any, exc_value: Any, traceback: Any) -> None: ...
    def _call_end_callbacks_on_future(self, fut: Future[Any]) -> Future[Any]: ...
    name: str
    args: str | None
    run_callbacks_on_exit: bool
    record: Any
    _cupti_monitor_external_id: int | None
class emit_itt:
    def __init__(self, enabled: Any = True, record_shapes: Any = False) -> None: ...
    def __enter__(self) -> Any: ...
    def __exit__(self, exc_type: Any, exc_val: Any, exc_tb: Any) -> Any: ...
    enabled: Any
    entered: bool
    record_shapes: Any
class emit_nvtx:
    def __init__(self, enabled: Any = True, record_shapes: Any = False) -> None: ...
    def __enter__(self) -> Any: ...
    def __exit__(self, exc_type: Any, exc_val: Any, exc_tb: Any) -> Any: ...
    enabled: Any
    entered: bool
    record_shapes: Any
def load_nvprof(path: Any) -> EventList: ...
class EnforceUnique:
    def __init__(self) -> None: ...
    def see(self, *key: Any) -> None: ...
    seen: set[Any]
def parse_nvprof_trace(path: Any) -> list[Any]: ...
class KinetoStepTracker:
    _current_step: int = ...
    _step_dict: dict[str, int] = ...
    @classmethod
    def init_step_count(cls, requester: str) -> None: ...
    @classmethod
    def erase_step_count(cls, requester: str) -> bool: ...
    @classmethod
    def increment_step(cls, requester: str) -> int: ...
    @classmethod
    def current_step(cls) -> int: ...
__all__ = [
    'profile',
    'record_function',
    'emit_itt',
    'emit_nvtx',
    'load_nvprof',
    'EnforceUnique',
    'parse_nvprof_trace',
    'KinetoStepTracker',
    'EventList',
    'FunctionEvent',
    'MemRecordsAcc',
]
