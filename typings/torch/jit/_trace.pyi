# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch.nn
import contextlib
from collections.abc import Callable
from enum import Enum
from typing import Any, TypeVar
from typing_extensions import ParamSpec
import torch
from torch.jit._script import ScriptModule
_flatten = torch._C._jit_flatten
_unflatten = torch._C._jit_unflatten
R = TypeVar('R', covariant=True)
P = ParamSpec('P')
def _create_interpreter_name_lookup_fn(frames_up: Any = 1): ...
def _unique_state_dict(module: Any, keep_vars: Any = False) -> Any: ...
class ONNXTracedModule(torch.nn.Module):
    def __init__(
        self,
        inner: Any,
        strict: Any = True,
        force_outplace: Any = False,
        return_inputs: Any = False,
        return_inputs_states: Any = False,
    ) -> None: ...
    def forward(self, *args: torch.Tensor) -> Any: ...
    inner: Any
    strict: Any
    _force_outplace: Any
    _return_inputs: Any
    _return_inputs_states: Any
def _clone_inputs(args: Any) -> Any: ...
_JIT_TIME: str | bool
_JIT_DISABLE: str | bool
_JIT_STATS: str | bool
@contextlib.contextmanager
def _time(trace_name: Any, name: Any, time: Any = True) -> Any: ...
def verify(model: Any, args: Any, loss_fn: Any = ..., devices: Any = None) -> None: ...
def _verify_equal(xs: Any, ys: Any) -> None: ...
def indent(s: Any) -> Any: ...
class TracingCheckError(Exception):
    def __init__(
        self,
        graph_diff_error: Any,
        tensor_compare_error: Any,
        extra_msg: Any = None,
    ) -> None: ...
    message: str
@torch.no_grad()
def _check_trace(
    check_inputs: Any,
    func: Any,
    traced_func: Any,
    check_tolerance: Any,
    strict: Any,
    force_outplace: Any,
    is_trace_module: Any,
    _module_class: Any,
    example_inputs_is_kwarg: Any = False,
) -> None: ...
class TracerWarning(Warning):
    @staticmethod
    def ignore_lib_warnings() -> None: ...
def make_tuple(example_inputs: Any) -> Any: ...
def make_module(mod: Any, _module_class: Any, _compilation_unit: Any) -> Any: ...
def wrap_check_inputs(check_inputs: Any) -> Any: ...
def analyze_ts_result_with_export_result(export: Any, trace: Any) -> bool: ...
def _trace_impl(
    func: Any,
    example_inputs: Any = None,
    optimize: Any = None,
    check_trace: Any = True,
    check_inputs: Any = None,
    check_tolerance: Any = 1e-05,
    strict: Any = True,
    _force_outplace: Any = False,
    _module_class: Any = None,
    _compilation_unit: Any = ...,
    example_kwarg_inputs: Any = None,
    _store_inputs: Any = True,
) -> Any: ...
class _ExportType(str, Enum):
    DIRECT_EXPORT = 'DIRECT_EXPORT'
    TRACE_AND_EXPORT = 'TRACE_AND_EXPORT'
    SOURCE_TO_SOURCE = 'SOURCE_TO_SOURCE'
    def __str__(self) -> str: ...
class _ExportOutcome(str, Enum):
    SUCCESS = 'SUCCESS'
    FAILED_TO_EXPORT = 'FAILED_TO_EXPORT'
    FAILED_TO_RUN = 'FAILED_TO_RUN'
    ACCURACY_ERROR = 'ACCURACY_ERROR'
    def __str__(self) -> str: ...
def trace(
    func: Any,
    example_inputs: Any = None,
    optimize: Any = None,
    check_trace: Any = True,
    check_inputs: Any = None,
    check_tolerance: Any = 1e-05,
    strict: Any = True,
    _force_outplace: Any = False,
    _module_class: Any = None,
    _compilation_unit: Any = ...,
    example_kwarg_inputs: Any = None,
    _store_inputs: Any = True,
) -> Any: ...
_trace_module_map: dict[Any, Any] | None
def trace_module(
    mod: Any,
    inputs: Any,
    optimize: Any = None,
    check_trace: Any = True,
    check_inputs: Any = None,
    check_tolerance: Any = 1e-05,
    strict: Any = True,
    _force_outplace: Any = False,
    _module_class: Any = None,
    _compilation_unit: Any = ...,
    example_inputs_is_kwarg: Any = False,
    _store_inputs: Any = True,
) -> Any: ...
def is_tracing() -> Any: ...
class TracedModule(ScriptModule):
    _disable_script_meta: bool = ...
    def __init__(self, orig: Any, id_set: Any = None, _compilation_unit: Any = None) -> None: ...
    def forward(self, *args: Any, **kwargs: Any) -> Any: ...
    def __getattr__(self, attr: Any) -> Any: ...
    def __setattr__(self, attr: Any, value: Any) -> None: ...
    def _get_name(self) -> Any: ...
    def extra_repr(self) -> str: ...
class TopLevelTracedModule(TracedModule):
    forward: Callable[..., Any] = ...
    def _reconstruct(self, cpp_module: Any) -> None: ...
def _script_if_tracing(fn: Callable[P, R]) -> Callable[P, R]: ...
def _get_trace_graph(
    f: Any,
    args: Any = (),
    kwargs: Any = None,
    strict: Any = True,
    _force_outplace: Any = False,
    return_inputs: Any = False,
    _return_inputs_states: Any = False,
) -> Any: ...
