# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.profiler  # type: ignore[import-not-found, import-untyped]
from _thread import LockType
from torch._C._profiler import ProfilerActivity  # type: ignore[import-not-found, import-untyped]
from torch.profiler.profiler import profile  # type: ignore[import-not-found, import-untyped]
from types import ModuleType
from typing import Any, Literal
from vllm.config.profiler import ProtonBackend, ProtonHook
from vllm.logger import _VllmLogger
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from contextlib import AbstractContextManager, contextmanager
import torch  # type: ignore[import-not-found, import-untyped]
from packaging.version import Version  # type: ignore[attr-defined, import-not-found, import-untyped]
from typing_extensions import override
from vllm.config import ProfilerConfig
from vllm.config.profiler import ProfilerKind, TorchProfilerActivity
logger: _VllmLogger
_TRITON_PROTON_3_7_VERSION: Version
class WorkerProfiler(ABC):
    def __init__(self, profiler_config: ProfilerConfig) -> None: ...
    @property
    def is_running(self) -> bool: ...
    @property
    def should_annotate(self) -> bool: ...
    @abstractmethod
    def _start(self) -> None: ...
    @abstractmethod
    def _stop(self) -> None: ...
    def _call_start(self) -> None: ...
    def _call_stop(self) -> None: ...
    def start(
        self,
        *,
        delay_iterations: int | None = None,
        max_iterations: int | None = None,
    ) -> None: ...
    def step(self) -> None: ...
    def _profiler_step(self) -> bool: ...
    def stop(self) -> None: ...
    def shutdown(self) -> None: ...
    @property
    def has_cuda_graph_session(self) -> bool: ...
    def capture_cuda_graphs(self) -> AbstractContextManager[None]: ...
    def set_output_name(self, worker_name: str) -> None: ...
    def set_profiler_kwargs(self, profiler_kwargs: dict[Any, Any] | None) -> None: ...
    def annotate_context_manager(self, name: str) -> Any: ...
    _default_delay_iters: int
    _delay_iters: int
    _default_max_iters: int
    _max_iters: int
    _lifecycle_lock: LockType
    _active_iteration_count: int
    _active: bool
    _profiling_for_iters: int
    _running: bool
TorchProfilerActivityMap: dict[str, ProfilerActivity]
class TorchProfilerWrapper(WorkerProfiler):
    def __init__(
        self,
        profiler_config: ProfilerConfig,
        worker_name: str,
        local_rank: int,
        activities: Sequence[TorchProfilerActivity],
        on_trace_ready: Callable[[torch.profiler.profile], None] | None = None,
        profiler_kwargs: dict[Any, Any] | None = None,
    ) -> None: ...
    @override
    def set_output_name(self, worker_name: str) -> None: ...
    @override
    def set_profiler_kwargs(self, profiler_kwargs: dict[Any, Any] | None) -> None: ...
    def _build_profiler_table(self, sort_key: str, row_limit: int | None = None) -> str: ...
    def _write_profiler_table(self, table: str) -> None: ...
    def _maybe_add_version_metadata(self) -> None: ...
    @override
    def _start(self) -> None: ...
    @override
    def _stop(self) -> None: ...
    @override
    def _profiler_step(self) -> bool: ...
    @property
    @override
    def should_annotate(self) -> bool: ...
    @override
    def annotate_context_manager(self, name: str) -> Any: ...
    local_rank: int
    profiler_config: ProfilerConfig
    _torch_profiler_trace_dir: str
    _torch_profiler_use_gzip: bool
    _worker_name: str
    _custom_trace_handler: bool
    _records_cpu_activity: bool
    dump_device_time_total: bool
    dump_cpu_time_total: bool
    _base_profiler_kwargs: dict[str, Callable[[profile], None] | bool | list[ProfilerActivity] | Callable[..., Any] | None]
    _profiler_kwargs: dict[str, Callable[[profile], None] | bool | list[ProfilerActivity] | Callable[..., Any] | None]
    profiler: profile
    _uses_schedule: bool
    _warmup_iterations: int
    _initial_warmup_steps_remaining: int
    _warmup_steps_remaining: int
    _version_metadata_added: bool
class ProtonProfilerWrapper(WorkerProfiler):
    def __init__(self, profiler_config: ProfilerConfig, worker_name: str) -> None: ...
    def _require_triton_version(self, feature: str, minimum: Version) -> None: ...
    def _validate_capabilities(self) -> None: ...
    def _create_session(self, output_path: str) -> int: ...
    @property
    def has_cuda_graph_session(self) -> bool: ...
    @override
    def set_output_name(self, worker_name: str) -> None: ...
    @override
    @contextmanager
    def capture_cuda_graphs(self) -> Generator[None]: ...
    @override
    def _start(self) -> None: ...
    def _write_graph_phase(self, phase: int) -> None: ...
    def _finalize_session(self, session_id: int) -> None: ...
    @override
    def _stop(self) -> None: ...
    @override
    def shutdown(self) -> None: ...
    @override
    def annotate_context_manager(self, name: str) -> Any: ...
    _proton: ModuleType
    _output_dir: str
    _output_path: str
    _context: Literal['shadow'] | Literal['python']
    _data: Literal['tree'] | Literal['trace']
    _backend: ProtonBackend | None
    _mode: str | None
    _hook: ProtonHook | None
    _output_format: Literal['hatchet'] | Literal['hatchet_msgpack'] | Literal['chrome_trace'] | None
    _graph_attribution: bool
    _triton_version_string: Any | str
    _triton_version: Version | Any
    _session_id: int | None
    _instance_id: str
    _run_id: int
    _graph_session: bool
    _phase: int
    _active_output_path: str | None
    _session_storage_path: str
class CudaProfilerWrapper(WorkerProfiler):
    def __init__(self, profiler_config: ProfilerConfig) -> None: ...
    @override
    def _start(self) -> None: ...
    @override
    def _stop(self) -> None: ...
    @override
    def annotate_context_manager(self, name: str) -> Any: ...
_DEFAULT_TORCH_PROFILER_ACTIVITIES: dict[str, tuple[TorchProfilerActivity, ...]]
_SUPPORTED_TORCH_PROFILER_ACTIVITIES: dict[str, frozenset[Literal['CPU'] | Literal['CUDA'] | Literal['PrivateUse1'] | Literal['XPU']]]
_SUPPORTED_PROFILER_KINDS: dict[str, frozenset[ProfilerKind]]
def get_default_torch_profiler_activities() -> list[torch.profiler.ProfilerActivity]: ...
def validate_worker_profiler_config(profiler_config: ProfilerConfig) -> None: ...
def create_worker_profiler(
    profiler_config: ProfilerConfig,
    *,
    worker_name: str,
    local_rank: int,
    profiler_kwargs: dict[Any, Any] | None = None,
) -> WorkerProfiler: ...
def create_frontend_profiler(
    profiler_config: ProfilerConfig,
    *,
    worker_name: str,
) -> TorchProfilerWrapper: ...
def create_graph_capture_profiler(
    profiler_config: ProfilerConfig,
    global_rank: int,
) -> WorkerProfiler | None: ...
