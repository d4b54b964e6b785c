# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import contextlib
import functools
import importlib.util
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Optional
from typing_extensions import ParamSpec
from weakref import WeakSet
from torch._guards import CompileId
_P = ParamSpec('_P')
log: Logger
trace_log: Logger
DEFAULT_LOG_LEVEL: int
LOG_ENV_VAR: str
LOG_OUT_ENV_VAR: str
LOG_FORMAT_ENV_VAR: str
LOG_TRACE_ID_FILTER: str
TRACE_ENV_VAR: str
DTRACE_ENV_VAR: str
LOG_TRACE_HANDLER: Optional[LazyTraceHandler]
GET_DTRACE_STRUCTURED: bool
LOG_PREFIX: str
@dataclass
class LogRegistry:
    log_alias_to_log_qnames: dict[str, list[str]] = field(default_factory=dict)
    artifact_log_qnames: set[str] = field(default_factory=set)
    child_log_qnames: set[str] = field(default_factory=set)
    artifact_names: set[str] = field(default_factory=set)
    visible_artifacts: set[str] = field(default_factory=set)
    artifact_descriptions: dict[str, str] = field(default_factory=dict)
    off_by_default_artifact_names: set[str] = field(default_factory=set)
    artifact_log_formatters: dict[str, logging.Formatter] = field(default_factory=dict)
    def is_artifact(self, name: Any) -> bool: ...
    def is_log(self, alias: Any) -> bool: ...
    def register_log(self, alias: Any, log_qnames: str | list[str]) -> None: ...
    def register_artifact_name(
        self,
        name: Any,
        description: Any,
        visible: Any,
        off_by_default: Any,
        log_format: Any,
    ) -> None: ...
    def register_artifact_log(self, artifact_log_qname: Any) -> None: ...
    def register_child_log(self, log_qname: Any) -> None: ...
    def get_log_qnames(self) -> set[str]: ...
    def get_artifact_log_qnames(self) -> Any: ...
    def get_child_log_qnames(self) -> Any: ...
    def is_off_by_default(self, artifact_qname: Any) -> bool: ...
@dataclass
class LogState:
    log_qname_to_level: dict[str, str] = field(default_factory=dict)
    artifact_names: set[str] = field(default_factory=set)
    def enable_artifact(self, artifact_name: Any) -> None: ...
    def is_artifact_enabled(self, name: Any) -> bool: ...
    def enable_log(self, log_qnames: Any, log_level: Any) -> None: ...
    def get_log_level_pairs(self) -> Any: ...
    def clear(self) -> None: ...
log_registry: LogRegistry
log_state: LogState
DEFAULT_LOGGING: dict[str, int]
def set_logs(
    *,
    all: int | None = None,
    dynamo: int | None = None,
    aot: int | None = None,
    autograd: int | None = None,
    dynamic: int | None = None,
    inductor: int | None = None,
    distributed: int | None = None,
    c10d: int | None = None,
    ddp: int | None = None,
    fsdp: int | None = None,
    dtensor: int | None = None,
    onnx: int | None = None,
    bytecode: bool = False,
    aot_graphs: bool = False,
    aot_joint_graph: bool = False,
    ddp_graphs: bool = False,
    graph: bool = False,
    graph_code: bool = False,
    graph_code_verbose: bool = False,
    graph_breaks: bool = False,
    side_effects: bool = False,
    graph_sizes: bool = False,
    guards: bool = False,
    recompiles: bool = False,
    recompiles_verbose: bool = False,
    trace_source: bool = False,
    trace_call: bool = False,
    trace_bytecode: bool = False,
    output_code: bool = False,
    kernel_code: bool = False,
    schedule: bool = False,
    perf_hints: bool = False,
    pre_grad_graphs: bool = False,
    post_grad_graphs: bool = False,
    ir_pre_fusion: bool = False,
    ir_post_fusion: bool = False,
    onnx_diagnostics: bool = False,
    fusion: bool = False,
    overlap: bool = False,
    export: int | None = None,
    modules: dict[str, int | bool] | None = None,
    cudagraphs: bool = False,
    sym_node: bool = False,
    compiled_autograd: bool = False,
    compiled_autograd_verbose: bool = False,
    cudagraph_static_inputs: bool = False,
    benchmarking: bool = False,
    autotuning: bool = False,
    autotuning_inputs: bool = False,
    incremental: bool = False,
    graph_region_expansion: bool = False,
    inductor_metrics: bool = False,
    hierarchical_compile: bool = False,
    compute_dependencies: bool = False,
    caching: bool = False,
    partitioned_scatter: bool = False,
) -> None: ...
def get_loggers() -> list[logging.Logger]: ...
def register_log(setting_name: Any, log_name: Any) -> None: ...
def register_artifact(
    setting_name: Any,
    description: Any,
    visible: Any = False,
    off_by_default: Any = False,
    log_format: Any = None,
) -> None: ...
def getArtifactLogger(module_qname: Any, artifact_name: Any) -> logging.Logger: ...
INCR_VERBOSITY_CHAR: str
DECR_VERBOSITY_CHAR: str
VERBOSITY_REGEX: str
def configure_artifact_log(log: Any) -> None: ...
def _gen_settings_regex() -> Any: ...
def _validate_settings(settings: Any) -> bool: ...
def help_message(verbose: Any = False) -> str: ...
def _invalid_settings_err_msg(settings: Any, verbose: Any = False) -> str: ...
def process_env_var_string_for_windows(env_var_str: str) -> str: ...
@functools.lru_cache
def _parse_log_settings(settings: Any) -> Any: ...
def _is_valid_module(qname: Any) -> bool: ...
def _get_module_and_submodules(qname: str) -> Sequence[str] | None: ...
def _update_log_state_from_env() -> None: ...
def _has_registered_parent(log_qname: Any) -> bool: ...
@functools.lru_cache
def _make_module_path_relative(abs_path: str, sys_path: tuple[str, ...]) -> str: ...
def make_module_path_relative(abs_path: str) -> str: ...
class TorchLogsFormatter(logging.Formatter):
    def __init__(self, *, trace: bool = False, trace_id_filter: set[str] | None = None) -> None: ...
    def format(self, record: Any) -> Any: ...
    _is_trace: bool
    _trace_id_filter: set[str] | None
def _default_formatter() -> Any: ...
DEFAULT_FORMATTER: Any
class _StderrHandler(logging.Handler):
    terminator: str = ...
    @property
    def stream(self) -> Any: ...
    def flush(self) -> None: ...
    def emit(self, record: logging.LogRecord) -> None: ...
def _setup_handlers(create_handler_fn: Any, log: Any) -> None: ...
handlers: WeakSet[Any]
_TORCH_HANDLER_MARKER: str
def _track_handler(handler: Any) -> Any: ...
def _is_torch_handler(handler: Any) -> Any: ...
def _clear_handlers(log: Any, *, close: bool = True) -> None: ...
def _reset_logs() -> None: ...
def _get_log_state() -> Any: ...
def _set_log_state(state: Any) -> None: ...
def _init_logs(log_file_name: Any = None) -> None: ...
class LazyTraceHandler(logging.StreamHandler):
    def __init__(self, root_dir: str | None) -> None: ...
    def _close_stream(self, *, flush: bool = True) -> None: ...
    def close(self) -> None: ...
    def emit(self, record: Any) -> None: ...
    root_dir: str | None
    _pid: int | None
    _stream_path: str | None
    _builtin_open: Callable[..., Any]
    _pending_log_version: bool
def _log_torch_version() -> None: ...
@functools.cache
def warning_once(logger_obj: Any, *args: Any, **kwargs: Any) -> None: ...
def safe_grad_filter(
    message: Any,
    category: Any,
    filename: Any,
    lineno: Any,
    file: Any = None,
    line: Any = None,
) -> bool: ...
def user_warning_filter(
    message: Any,
    category: Any,
    filename: Any,
    lineno: Any,
    file: Any = None,
    line: Any = None,
) -> bool: ...
@contextlib.contextmanager
def hide_warnings(filter_fn: Any = ...) -> Any: ...
class LazyString(Generic[_P]):
    def __init__(self, func: Callable[_P, str], *args: _P.args, **kwargs: _P.kwargs) -> None: ...
    def __str__(self) -> str: ...
    func: Callable[..., str]
    args: _P
    kwargs: _P
structured_logging_overhead: dict[str, float]
def add_structured_logging_overhead(time_spent: float) -> None: ...
def get_structured_logging_overhead() -> float | None: ...
def trace_structured_artifact(
    name: str,
    encoding: str,
    payload_fn: Callable[[], str | object | None] = ...,
    compile_id: CompileId | None = None,
) -> None: ...
def trace_structured(
    name: str,
    metadata_fn: Callable[[], dict[str, Any] | tuple[str, int]] = ...,
    *,
    payload_fn: Callable[[], str | object | None] = ...,
    suppress_context: bool = False,
    expect_trace_id: bool = True,
    record_logging_overhead: bool = True,
    compile_id: CompileId | None = None,
) -> None: ...
def dtrace_structured(
    name: str,
    metadata_fn: Callable[[], dict[str, Any] | tuple[str, int]] = ...,
    *,
    payload_fn: Callable[[], str | object | None] = ...,
    suppress_context: bool = False,
    expect_trace_id: bool = False,
    record_logging_overhead: bool = True,
) -> None: ...
