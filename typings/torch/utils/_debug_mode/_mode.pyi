# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.library
from typing_extensions import Self
from logging import Logger
from torch.autograd.anomaly_mode import set_detect_anomaly
import contextlib
import os
from collections.abc import Callable
from typing import Any, IO
import torch
from torch.utils._debug_mode._calls import _TritonKernelCall
from torch.utils._debug_mode._utils import TensorIdTracker
from torch.utils._python_dispatch import TorchDispatchMode
from torch.distributed._tools.mod_tracker import ModTracker
log: Logger
_SERIALIZED_LOG_FORMAT: str
_SERIALIZED_LOG_VERSION: int
_ACTIVE_DEBUG_MODE_COUNT: int
_annotate_decorated: bool
def _ensure_annotate_decorated() -> None: ...
@torch.library.custom_op('debug_mode_ops::annotate', mutates_args=())
def _annotate(tag: str) -> None: ...
@_annotate.register_fake
def _annotate_fake(tag: str) -> None: ...
class DebugInterpreter(torch.fx.Interpreter):
    def __init__(self, module: Any, backend: Any) -> None: ...
    def run_node(self, n: torch.fx.Node) -> Any: ...
    def run(self, *args: Any, **kwargs: Any) -> Any: ...
    mode: DebugMode | None
    base_nn_module_stack: list[Any]
    backend: Any
class DebugMode(TorchDispatchMode):
    def __init__(
        self,
        *,
        record_torchfunction: Any = False,
        record_faketensor: Any = False,
        record_realtensor: Any = True,
        record_tensor_attributes: Any = None,
        record_nn_module: Any = False,
        store_original_args: Any = False,
        record_stack_trace: Any = False,
        record_output: Any = True,
        record_ids: Any = False,
        record_profiler_context: Any = True,
        record_localtensor: Any = True,
        run_compile_with_interpreter: Any = False,
    ) -> None: ...
    def reset(self) -> None: ...
    def _track_op_output(self, op_index: Any, result: Any) -> None: ...
    @classmethod
    def ignore_compile_internals(cls) -> bool: ...
    def _record_call(self, call: Any) -> None: ...
    def _record_call_output(self, call: Any, output: Any) -> None: ...
    def __torch_function__(
        self,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
    def _maybe_record_function(self, tag: Any) -> None: ...
    def _maybe_exit_record_function(self) -> None: ...
    def __torch_dispatch__(
        self,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, *args: Any) -> None: ...
    @contextlib.contextmanager
    def set_fx_stack_trace(self, stack_trace: Any) -> Any: ...
    def _enter_nn_module_call(self, fqn: Any, header: Any) -> None: ...
    def _exit_nn_module_call(self) -> None: ...
    def module_tracker_setup(self) -> None: ...
    def _handle_fx_nn_module_stack(
        self,
        base_stack: list[str],
        nn_module_stack: dict[str, tuple[str, Any]] | None,
        fwd_nn_module_stack: dict[str, tuple[str, Any]] | None,
    ) -> None: ...
    @contextlib.contextmanager
    def record_redistribute_calls(
        self,
        arg: Any,
        src_placement: Any,
        dst_placement: Any,
        transform_info_str: str | None = None,
        is_explicit: bool = False,
    ) -> Any: ...
    def record_output_placements(self, output_spec: Any) -> None: ...
    def record_triton_kernel(
        self,
        kernel_name: str,
        kwargs: dict[str, Any],
    ) -> _TritonKernelCall: ...
    def debug_string(self, show_stack_trace: bool | None = None) -> str: ...
    @staticmethod
    @contextlib.contextmanager
    def dispatch_hooks(
        record_hook: Callable[..., Any] | None = None,
        log_hook: Callable[..., Any] | None = None,
        pre_log_hook: Callable[..., Any] | None = None,
    ) -> Any: ...
    @staticmethod
    @contextlib.contextmanager
    def record_outputs() -> Any: ...
    @staticmethod
    @contextlib.contextmanager
    def log_tensor_hashes(
        hash_fn: Callable[..., Any] | str | list[str] = 'norm',
        hash_inputs: bool = False,
    ) -> Any: ...
    @staticmethod
    @contextlib.contextmanager
    def _benchmarking_inductor() -> Any: ...
    @property
    def logs(self) -> Any: ...
    @staticmethod
    def save_logs(logs: list[Any], destination: str | os.PathLike | IO[str]) -> None: ...
    @staticmethod
    def load_logs(source: str | os.PathLike | IO[str]) -> list[Any]: ...
    def _handle_annotate(self, tag: Any) -> None: ...
    @staticmethod
    def _annotate(tag: Any) -> None: ...
    @staticmethod
    def check_hash_mismatches(
        logs1: list[Any],
        logs2: list[Any],
        compare_inputs: bool = False,
    ) -> list[dict[Any, Any]]: ...
    record_torchfunction: Any
    record_faketensor: Any
    record_realtensor: Any
    record_localtensor: Any
    record_tensor_attributes: Any | list[Any]
    record_nn_module: Any
    module_tracker: ModTracker | None
    store_original_args: Any
    record_stack_trace: Any
    record_output: bool
    record_ids: bool
    record_profiler_context: bool
    run_compile_with_interpreter: bool
    operators: list[Any]
    call_depth: int
    _tensor_memo: TensorIdTracker
    _output_info: dict[int, object]
    ignored_record_functions: int
    current_nn_module_stack: list[Any]
    fx_stack_trace: Any | None
    anomaly_for_traces: set_detect_anomaly
def get_active_debug_mode() -> DebugMode | None: ...
