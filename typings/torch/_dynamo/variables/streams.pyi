# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._dynamo.variables
import torch.cuda
import torch.xpu
from torch._dynamo import variables
from torch._dynamo.source import Source
from torch._dynamo.variables.base import MutationType, SourceLocation
from collections import deque
from torch._C import Event, Stream, device as _torch__C_device
from collections.abc import Callable
from typing import Any, Optional
import torch
from torch._dynamo.variables.dicts import ConstDictVariable
from torch._dynamo.variables.lists import TupleVariable
from torch.fx import Proxy
from torch._dynamo.variables.base import GetSet, Method, VariableTracker
from torch._dynamo.variables.ctx_manager import FxTracebackAnnotateVariable
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
from torch._dynamo.codegen import PyCodegen
from torch._library.custom_ops import custom_op
Tensor = torch.Tensor
def new_event(*args: Any, **kwargs: Any) -> int: ...
def new_stream(*args: tuple[Any], **kwargs: Any) -> int: ...
def _codegen_current_stream(device: torch.device, cg: PyCodegen) -> None: ...
def get_current_stream(device: torch.device) -> int: ...
def _get_stream_by_index(index: int) -> torch.Stream: ...
def _get_event_by_index(index: int) -> torch.Event: ...
@custom_op('streams::fork', mutates_args=())
def fork_stream(from_index: int, to_index: int) -> None: ...
@fork_stream.register_fake
def _(from_index: int, to_index: int) -> None: ...
@custom_op('streams::join', mutates_args=())
def join_stream(from_index: int, to_index: int) -> None: ...
@custom_op('streams::record_event', mutates_args=())
def record_event(event_index: int, stream_index: int) -> None: ...
@custom_op('streams::wait_event', mutates_args=())
def wait_event(event_index: int, stream_index: int) -> None: ...
@custom_op('streams::synchronize_event', mutates_args=())
def synchronize_event(event_index: int) -> None: ...
@custom_op('streams::synchronize_device', mutates_args=())
def synchronize_device(device_type: str, device_index: int) -> None: ...
@custom_op('streams::synchronize_stream', mutates_args=())
def synchronize_stream(stream_index: int) -> None: ...
@custom_op('streams::wait_stream', mutates_args=())
def wait_stream(waiting_stream_index: int, waited_on_stream_index: int) -> None: ...
@custom_op('streams::sync_dealloc', mutates_args=())
def sync_dealloc(
    wait_event_index: int,
    src_stream_index: int,
    to_dealloc: torch.Tensor,
) -> None: ...
@custom_op('streams::record_stream', mutates_args=())
def record_stream(tensor: torch.Tensor, stream_index: int) -> None: ...
class SymbolicStreamState:
    def __init__(self) -> None: ...
    def enter_stream(self, stream: StreamVariable) -> None: ...
    def exit_stream(self) -> None: ...
    def cur_stream(self, device: torch.device | None = None) -> StreamVariable: ...
    def in_stream_context(self) -> bool: ...
    def cur_stream_id(self) -> int: ...
    cur_stream_stack: deque[StreamVariable]
class StreamContextVariable(FxTracebackAnnotateVariable):
    @staticmethod
    def create(
        tx: InstructionTranslatorBase,
        stream_to_enter: StreamVariable,
        **kwargs: dict[str, Any],
    ) -> StreamContextVariable: ...
    def __init__(
        self,
        stream: Optional[StreamVariable],
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def enter(self, tx: InstructionTranslatorBase, *args: VariableTracker) -> VariableTracker: ...
    def exit(self, tx: InstructionTranslatorBase, *args: VariableTracker) -> VariableTracker: ...
    def python_type(self) -> type: ...
    def supports_graph_breaks(self) -> bool: ...
    def get_stream(self) -> StreamVariable: ...
    stream: StreamVariable | None
class StreamVariable(StreamContextVariable):
    _cpython_type: type = ...
    _device_handle_attr: str | None = None
    def __init__(
        self,
        proxy: Proxy,
        value: torch.Stream,
        user_object_index: int | None = None,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def _stream_device_handle_get(
        self: StreamVariable,
        tx: InstructionTranslatorBase,
    ) -> VariableTracker | None: ...
    def get_real_python_backed_value(self) -> object: ...
    def wait_event(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def wait_stream(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def synchronize(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def query(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def record_event(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    tp_methods: dict[str, Method] = ...
    def tp_richcompare_impl(self, tx: Any, other: Any, op: Any) -> Any: ...
    def as_proxy(self) -> Proxy: ...
    def module_name(self) -> str: ...
    def fn_name(self) -> str: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def get_stream(self) -> StreamVariable: ...
    @staticmethod
    def make_construct_in_graph_stream_fn(
        args: TupleVariable,
        kwargs: ConstDictVariable,
    ) -> Callable[[int, PyCodegen], None]: ...
    proxy: Proxy
    value: Stream
    device: _torch__C_device
    user_object_index: int | None
class CudaStreamVariable(StreamVariable):
    _cpython_type = torch.cuda.Stream
    _device_handle_attr: str = ...
    tp_getset: dict[str, GetSet] = ...
class XpuStreamVariable(StreamVariable):
    _cpython_type = torch.xpu.Stream
    _device_handle_attr: str = ...
    tp_getset: dict[str, GetSet] = ...
_stream_fn_to_variable_cls: dict[object, type[StreamVariable]]
def _get_stream_variable_cls(stream_fn: object) -> type[StreamVariable] | None: ...
class EventVariable(VariableTracker):
    def __init__(
        self,
        proxy: Proxy,
        value: torch.Event,
        user_object_index: int | None,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    def python_type(self) -> type: ...
    def get_real_python_backed_value(self) -> object: ...
    def wait(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def record(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def synchronize(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def query(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    tp_methods: dict[str, Method] = ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def as_proxy(self) -> Proxy: ...
    @staticmethod
    def _get_stream_arg(
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> tuple[StreamVariable, int]: ...
    @staticmethod
    def make_construct_in_graph_event_fn(
        args: TupleVariable,
        kwargs: ConstDictVariable,
    ) -> Callable[[int, PyCodegen], None]: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    proxy: Proxy
    value: Event
    user_object_index: int | None
