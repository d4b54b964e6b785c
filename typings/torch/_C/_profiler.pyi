# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from types import EllipsisType
from typing import cast
from enum import Enum
from typing import Literal, TypeAlias
from torch._C import device, dtype, layout
class RecordScope(Enum):
    FUNCTION = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    BACKWARD_FUNCTION = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    TORCHSCRIPT_FUNCTION = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    KERNEL_FUNCTION_DTYPE = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    CUSTOM_CLASS = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    BUILD_FEATURE = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    LITE_INTERPRETER = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    USER_SCOPE = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    STATIC_RUNTIME_OP = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    STATIC_RUNTIME_MODEL = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
class ProfilerState(Enum):
    Disabled = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    CPU = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    CUDA = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    NVTX = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    ITT = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    PRIVATEUSE1 = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    KINETO = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    KINETO_GPU_FALLBACK = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    KINETO_PRIVATEUSE1_FALLBACK = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    KINETO_PRIVATEUSE1 = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
class ActiveProfilerType(Enum):
    NONE = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    LEGACY = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    KINETO = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    NVTX = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    ITT = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    PRIVATEUSE1 = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
class ProfilerActivity(Enum):
    CPU = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    CUDA = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    XPU = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    MTIA = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    HPU = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    PrivateUse1 = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
class _EventType(Enum):
    TorchOp = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    Backend = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    Allocation = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    OutOfMemory = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    PyCall = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    PyCCall = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    Kineto = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
class _ExperimentalConfig:
    def __init__(
        self,
        profiler_metrics: list[str] = ...,
        profiler_measure_per_kernel: bool = ...,
        verbose: bool = ...,
        performance_events: list[str] = ...,
        enable_cuda_sync_events: bool = ...,
        adjust_profiler_step: bool = ...,
        disable_external_correlation: bool = ...,
        profile_all_threads: bool = ...,
        capture_overload_names: bool = ...,
        record_python_gc_info: bool = ...,
        expose_kineto_event_metadata: bool = ...,
        custom_profiler_config: str = ...,
        adjust_timestamps: bool = ...,
        trace_only: bool = ...,
    ) -> None: ...
    trace_only: bool
    profiler_metrics: list[str]
    profiler_measure_per_kernel: bool
class ProfilerConfig:
    def __init__(
        self,
        state: ProfilerState,
        report_input_shapes: bool,
        profile_memory: bool,
        with_stack: bool,
        with_flops: bool,
        with_modules: bool,
        experimental_config: _ExperimentalConfig,
        trace_id: str | None = None,
    ) -> None: ...
class _ProfilerEvent:
    start_tid: int
    start_time_ns: int
    children: list[_ProfilerEvent]
    extra_fields: _ExtraFields_TorchOp | _ExtraFields_Backend | _ExtraFields_Allocation | _ExtraFields_OutOfMemory | _ExtraFields_PyCall | _ExtraFields_PyCCall | _ExtraFields_Kineto
    @property
    def typed(
        self,
    ) -> tuple[Literal[_EventType.TorchOp], _ExtraFields_TorchOp] | tuple[Literal[_EventType.Backend], _ExtraFields_Backend] | tuple[Literal[_EventType.Allocation], _ExtraFields_Allocation] | tuple[Literal[_EventType.OutOfMemory], _ExtraFields_OutOfMemory] | tuple[Literal[_EventType.PyCall], _ExtraFields_PyCall] | tuple[Literal[_EventType.PyCCall], _ExtraFields_PyCCall] | tuple[Literal[_EventType.Kineto], _ExtraFields_Kineto]: ...
    @property
    def name(self) -> str: ...
    @property
    def overload_name(self) -> str: ...
    @property
    def tag(self) -> _EventType: ...
    @property
    def id(self) -> int: ...
    @property
    def parent(self) -> _ProfilerEvent | None: ...
    @property
    def correlation_id(self) -> int: ...
    @property
    def end_time_ns(self) -> int: ...
    @property
    def duration_time_ns(self) -> int: ...
class _TensorMetadata:
    impl_ptr: int | None
    storage_data_ptr: int | None
    id: int | None
    @property
    def allocation_id(self) -> int | None: ...
    @property
    def layout(self) -> layout: ...
    @property
    def device(self) -> device: ...
    @property
    def dtype(self) -> dtype: ...
    @property
    def sizes(self) -> list[int]: ...
    @property
    def strides(self) -> list[int]: ...
Scalar: TypeAlias = int | float | bool | complex
Input: TypeAlias = _TensorMetadata | list[_TensorMetadata] | Scalar | None
class _ExtraFields_TorchOp:
    name: str
    sequence_number: int
    allow_tf32_cublas: bool
    @property
    def inputs(self) -> list[Input]: ...
    @property
    def scope(self) -> RecordScope: ...
class _ExtraFields_Backend: ...
class _ExtraFields_Allocation:
    ptr: int
    id: int | None
    alloc_size: int
    total_allocated: int
    total_reserved: int
    @property
    def allocation_id(self) -> int | None: ...
    @property
    def device(self) -> device: ...
class _ExtraFields_OutOfMemory: ...
class _PyFrameState:
    line_number: int
    function_name: str
    @property
    def file_name(self) -> str: ...
class _NNModuleInfo:
    @property
    def self_ptr(self) -> int: ...
    @property
    def cls_ptr(self) -> int: ...
    @property
    def cls_name(self) -> str: ...
    @property
    def parameters(self) -> list[tuple[str, _TensorMetadata, _TensorMetadata | None]]: ...
class _OptimizerInfo:
    @property
    def parameters(
        self,
    ) -> list[tuple[_TensorMetadata, _TensorMetadata | None, list[tuple[str, _TensorMetadata]]]]: ...
class _ExtraFields_PyCCall:
    @property
    def caller(self) -> _PyFrameState: ...
class _ExtraFields_PyCall:
    @property
    def callsite(self) -> _PyFrameState: ...
    @property
    def caller(self) -> _PyFrameState: ...
    @property
    def module(self) -> _NNModuleInfo | None: ...
    @property
    def optimizer(self) -> _OptimizerInfo | None: ...
class _ExtraFields_Kineto: ...
def _add_execution_trace_observer(output_file_path: str) -> bool: ...
def _remove_execution_trace_observer() -> None: ...
def _enable_execution_trace_observer() -> None: ...
def _disable_execution_trace_observer() -> None: ...
def _set_record_concrete_inputs_enabled_val(val: bool) -> None: ...
def _set_fwd_bwd_enabled_val(val: bool) -> None: ...
def _set_cuda_sync_enabled_val(val: bool) -> None: ...
class _ApproximateClockToUnixTimeConverter:
    def __init__(self) -> None: ...
    def to_unix_ns(self, t: int) -> int: ...
def _get_approximate_time() -> int: ...
class _CuptiMonitorModule:
    @staticmethod
    def approximate_time_callback_address() -> int: ...
    @staticmethod
    def configure_buffers(buffer_size: int) -> None: ...
    @staticmethod
    def buffer_request_callback_address() -> int: ...
    @staticmethod
    def buffer_complete_callback_address() -> int: ...
    @staticmethod
    def get_completed() -> tuple[int, int, int, int, list[tuple[int, int, list[tuple[int, int, int]]]]] | None: ...
    @staticmethod
    def return_buffer(ptr: int) -> None: ...
    @staticmethod
    def pending_buffers() -> int: ...
    @staticmethod
    def allocated_buffers() -> int: ...
    @staticmethod
    def shutdown_buffers() -> None: ...
    @staticmethod
    def reset_buffers() -> None: ...
    @staticmethod
    def configure_decoder(
        subscriber: int,
        get_next_record_fn: int,
        fence_kind: int = 0,
        fence_end_field: int = -1,
        self_flush: bool = False,
        flush_period_ns: int = 0,
        flush_fn: int = 0,
    ) -> None: ...
    @staticmethod
    def start_decoder() -> None: ...
    @staticmethod
    def stop_decoder() -> None: ...
    @staticmethod
    def decoder_max_sync_ns() -> int: ...
    @staticmethod
    def decoder_buffers_decoded() -> int: ...
    @staticmethod
    def decoder_valid_bytes() -> int: ...
    @staticmethod
    def drain_decoded() -> tuple[list[Any], dict[int, str]]: ...
    @staticmethod
    def bench_decode(
        buffer_addr: int,
        valid_size: int,
        record_layouts: list[tuple[int, int, list[tuple[int, int, int]]]],
        iters: int,
    ) -> float: ...
    @staticmethod
    def note_external_push(external_id: int) -> None: ...
    @staticmethod
    def note_external_pop() -> int: ...
    @staticmethod
    def current_external_id() -> int: ...
    @staticmethod
    def metadata_put_external(blob: str, external_id: int = 0) -> None: ...
    @staticmethod
    def encode_pftrace(
        base_ns: int,
        tracks: list[tuple[int, int, bool, int, int, str]],
        name_table: list[str],
        category_table: list[str],
        groups: list[tuple[Any, ...]],
        render: tuple[Any, ...] | None = None,
        counters: tuple[Any, ...] | None = None,
        compression_level: int = 1,
    ) -> bytes: ...
_cupti_monitor: _CuptiMonitorModule
class CapturedTraceback: ...
def gather_traceback(python: bool, script: bool, cpp: bool) -> CapturedTraceback: ...
def symbolize_tracebacks(to_symbolize: list[CapturedTraceback]) -> list[list[dict[str, str]]]: ...
class _RecordFunctionFast:
    def __init__(
        self,
        name: str,
        input_values: list[Any] | tuple[Any, ...] | None = None,
        keyword_values: dict[Any, Any] | None = None,
    ) -> None: ...
    def __enter__(self) -> None: ...
    def __exit__(self, *exc_info: object) -> None: ...
