# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.autograd.profiler import profile as _torch_autograd_profiler_profile, record_function
from typing import Literal
import json
from abc import ABC, abstractmethod
from enum import Enum
from typing import Any
from typing_extensions import deprecated, Self
import torch.autograd.profiler as prof
from torch._C._profiler import _ExperimentalConfig
from torch.autograd import ProfilerActivity
from torch.profiler._memory_profiler import MemoryProfile, MemoryProfileTimeline
from collections.abc import Callable, Iterable
PROFILER_STEP_NAME: str
_WARNINGS_SHOWN: set[Any]
def _warn_once(msg: Any, category: Any = ..., stacklevel: Any = 2) -> None: ...
def _parse_custom_profiler_config(
    experimental_config: _ExperimentalConfig | None,
) -> dict[str, Any]: ...
class _NumpyEncoder(json.JSONEncoder):
    def default(self, obj: Any) -> Any: ...
def supported_activities() -> set[ProfilerActivity]: ...
class _ITraceObserver(ABC):
    @abstractmethod
    def start(self) -> Any: ...
    @abstractmethod
    def stop(self) -> Any: ...
    @abstractmethod
    def cleanup(self) -> Any: ...
def _parse_activities(
    activities: Iterable[ProfilerActivity | dict[ProfilerActivity, list[str]]],
) -> tuple[set[ProfilerActivity], dict[ProfilerActivity, set[str]]]: ...
class _KinetoProfile:
    def __init__(
        self,
        *,
        activities: Iterable[ProfilerActivity | dict[ProfilerActivity, list[str]]] | None = None,
        record_shapes: bool = False,
        profile_memory: bool = False,
        with_stack: bool = False,
        with_flops: bool = False,
        with_modules: bool = False,
        experimental_config: _ExperimentalConfig | None = None,
        execution_trace_observer: _ITraceObserver | None = None,
        acc_events: bool = False,
        custom_trace_id_callback: Callable[[], str] | None = None,
        post_processing_timeout_s: float | None = None,
    ) -> None: ...
    def start(self) -> None: ...
    def stop(self) -> None: ...
    def prepare_trace(self) -> None: ...
    def start_trace(self) -> None: ...
    def stop_trace(self) -> None: ...
    def export_chrome_trace(self, path: str, use_python_export: bool = False) -> None: ...
    def wait_for_exports(self) -> None: ...
    def take_pending_cupti_export(self) -> Any: ...
    def export_stacks(self, path: str, metric: str = 'self_cpu_time_total') -> Any: ...
    def toggle_collection_dynamic(
        self,
        enable: bool,
        activities: Iterable[ProfilerActivity],
    ) -> None: ...
    def key_averages(
        self,
        group_by_input_shape: bool = False,
        group_by_stack_n: int = 0,
        group_by_overload_name: bool = False,
        include_python_functions: bool = False,
    ) -> Any: ...
    def events(self) -> Any: ...
    def add_metadata(self, key: str, value: str) -> None: ...
    def add_metadata_json(self, key: str, value: str) -> None: ...
    def preset_metadata_json(self, key: str, value: str) -> None: ...
    def _get_distributed_info(self) -> Any: ...
    def _memory_profile(self) -> MemoryProfile: ...
    @deprecated('`export_memory_timeline` is deprecated and will be removed in a future version. Please use `torch.cuda.memory._record_memory_history` and `torch.cuda.memory._export_memory_snapshot` instead.')
    def export_memory_timeline(self, path: str, device: str | None = None) -> None: ...
    activities: set[ProfilerActivity]
    activity_filters: dict[ProfilerActivity, set[str]]
    record_shapes: bool
    with_flops: bool
    profile_memory: bool
    with_stack: bool
    with_modules: bool
    experimental_config: _ExperimentalConfig | None
    execution_trace_observer: _ITraceObserver | None
    acc_events: bool
    custom_trace_id_callback: Callable[[], str] | None
    post_processing_timeout_s: float | None
    profiler: _torch_autograd_profiler_profile | None
    has_cudagraphs: bool
    mem_tl: MemoryProfileTimeline | None
    use_device: str | None
    preset_metadata: dict[str, str]
    _trace_metadata: dict[str, str]
    _custom_profiler_config: dict[str, Any]
    _use_cupti_monitor: Any | bool
    _cupti_profiler_observer: Any
    _monitor_window_id: int | None
    _cupti_async_export: bool
    _monitor_trace_window: None
class ProfilerAction(Enum):
    NONE = 0
    WARMUP = 1
    RECORD = 2
    RECORD_AND_SAVE = 3
    DEVICE_STOPPED = 4
def _unreachable_transition(prev: str, current: str) -> None: ...
def schedule(
    *,
    wait: int,
    warmup: int,
    active: int,
    repeat: int = 0,
    skip_first: int = 0,
    skip_first_wait: int = 0,
) -> Callable[..., Any]: ...
def _default_schedule_fn(_: int) -> ProfilerAction: ...
def tensorboard_trace_handler(
    dir_name: str,
    worker_name: str | None = None,
    use_gzip: bool = False,
    use_python_export: bool = False,
): ...
class profile(_KinetoProfile):
    def __init__(
        self,
        *,
        activities: Iterable[ProfilerActivity | dict[ProfilerActivity, list[str]]] | None = None,
        schedule: Callable[[int], ProfilerAction] | None = None,
        on_trace_ready: Callable[..., Any] | None = None,
        record_shapes: bool = False,
        profile_memory: bool = False,
        with_stack: bool = False,
        with_flops: bool = False,
        with_modules: bool = False,
        experimental_config: _ExperimentalConfig | None = None,
        execution_trace_observer: _ITraceObserver | None = None,
        acc_events: bool = False,
        custom_trace_id_callback: Callable[[], str] | None = None,
        post_processing_timeout_s: float | None = None,
    ) -> None: ...
    def __enter__(self) -> Any: ...
    def __exit__(self, exc_type: Any, exc_val: Any, exc_tb: Any) -> None: ...
    def start(self) -> None: ...
    def stop(self) -> None: ...
    def step(self) -> None: ...
    def set_custom_trace_id_callback(self, callback: Any) -> None: ...
    def get_trace_id(self) -> Any: ...
    def _trace_ready(self) -> None: ...
    def _transit_action(self, prev_action: Any, current_action: Any) -> None: ...
    def _stats(self) -> prof._ProfilerStats | None: ...
    schedule: Callable[[int], ProfilerAction]
    record_steps: bool
    on_trace_ready: Callable[..., Any] | None
    step_num: int
    step_rec_fn: record_function | None
    current_action: Literal[ProfilerAction.NONE] | Literal[ProfilerAction.WARMUP] | Literal[ProfilerAction.RECORD] | Literal[ProfilerAction.RECORD_AND_SAVE] | Any
    _prev_schedule_action: Literal[ProfilerAction.NONE] | Literal[ProfilerAction.WARMUP] | Literal[ProfilerAction.RECORD] | Literal[ProfilerAction.RECORD_AND_SAVE]
    action_map: dict[tuple[ProfilerAction, ProfilerAction | None], list[Any]]
class ExecutionTraceObserver(_ITraceObserver):
    def __init__(self) -> None: ...
    def __del__(self) -> None: ...
    @staticmethod
    def build_execution_trace_obs_from_env() -> ExecutionTraceObserver | None: ...
    def set_extra_resource_collection(self, val: Any) -> None: ...
    def register_callback(self, output_file_path: str) -> Self: ...
    def get_resources_dir(self, can_create: Any = False) -> str | None: ...
    @staticmethod
    def get_resources_dir_for_et_path(trace_path: Any, create_dir: bool = False) -> str | None: ...
    def unregister_callback(self) -> None: ...
    @property
    def is_registered(self) -> bool: ...
    def is_running(self) -> bool: ...
    def start(self) -> None: ...
    def stop(self) -> None: ...
    def cleanup(self) -> None: ...
    def get_output_file_path(self) -> str | None: ...
    def _record_pg_config(self) -> None: ...
    _registered: bool
    _execution_trace_running: bool
    extra_resources_collection: bool
    resources_dir: str
    output_file_path: str
    output_file_path_observer: str
__all__ = [
    'supported_activities',
    'ProfilerAction',
    'schedule',
    'tensorboard_trace_handler',
    'profile',
    'ExecutionTraceObserver',
]
