# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._guards
import torch.fx.experimental
import torch.fx.experimental.symbolic_shapes
import torch.testing
import torch.testing._internal
import torch.testing._internal.common_utils
from torch.fx.experimental.symbolic_shapes import ShapeEnv
from typing import cast
import contextlib
import logging
import queue
import warnings
from abc import abstractmethod
from dataclasses import dataclass
from typing import Any
from typing_extensions import final, override, Self
import torch._inductor.async_compile
import torch.fx
from torch._inductor.metrics import CachedMetricsDeltas
from torch._inductor.output_code import (
    CompiledFxGraphConstants,
    CompiledFxGraphConstantsWithGm,
    OutputCode,
)
from torch._subclasses import FakeTensorMode
from torch.utils._ordered_set import OrderedSet
from torch._inductor.compile_fx import _CompileFxKwargs, FxCompile
import types
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import Future
from torch._inductor.utils import InputType
from torch.fx import GraphModule
def _graph_contains_triton_kernel_wrappers(gm: GraphModule) -> bool: ...
@dataclass
class _VirtualizedSerializer:
    aot_compilation: Any = None
    choices: Any = None
    local_buffer_context: Any = None
    ops: Any = None
    kernel: Any = None
    current_node: Any = None
    @classmethod
    def serialize(cls) -> _VirtualizedSerializer: ...
    def patch(self) -> _VirtualizedSerializerContextManager: ...
class _VirtualizedSerializerContextManager(contextlib.ExitStack):
    def __init__(self, virtualized: _VirtualizedSerializer) -> None: ...
    @override
    def __enter__(self) -> Self: ...
    virtualized: _VirtualizedSerializer
def _is_fallback_handler(op: object) -> bool: ...
class _LoweringSerializer:
    fallbacks: OrderedSet[str]
    def __init__(self) -> None: ...
    def patch(self) -> _LoweringSerializerContextManager: ...
class _LoweringSerializerContextManager(contextlib.ExitStack):
    def __init__(self, lowering: _LoweringSerializer) -> None: ...
    @override
    def __enter__(self) -> Self: ...
    lowering: _LoweringSerializer
@dataclass
class _FakeTensorModeSerializer:
    allow_non_fake_inputs: bool
    def __init__(self, fake_mode: FakeTensorMode) -> None: ...
    @contextlib.contextmanager
    def patch(self, fake_mode: FakeTensorMode) -> Generator[None, None, None]: ...
    shape_env = cast(ShapeEnv | None, ...)
@dataclass
class _WireProtocolInput:
    gm: torch.fx.GraphModule
    example_inputs: Sequence[InputType]
    inputs_to_check: Sequence[int]
    graph_kwargs: _CompileFxKwargs
    tracing_context: torch._guards.TracingContext | None
    config: dict[str, object]
    virtualized: _VirtualizedSerializer
    deterministic_guard_for_testing: torch.testing._internal.common_utils.DeterministicGuard | None
    logger_state: _LoggerState
    lowering: _LoweringSerializer
    fake_tensor_mode: _FakeTensorModeSerializer
    def serialize(self) -> _WireProtocolPickledInput: ...
def _current_fake_mode() -> FakeTensorMode: ...
@dataclass
class _WireProtocolPickledInput:
    value: bytes
    def deserialize(self) -> _WireProtocolInput: ...
@dataclass
class _WireProtocolOutput:
    graph: OutputCode
    metrics: CachedMetricsDeltas
    logs: list[logging.LogRecord]
    warning_replay: list[warnings.WarningMessage] | None
    shape_env: torch.fx.experimental.symbolic_shapes.ShapeEnv | None
    def serialize(self) -> _WireProtocolPickledOutput: ...
@dataclass
class _WireProtocolPickledOutput:
    value: bytes
    def deserialize(self, constants: CompiledFxGraphConstants) -> _WireProtocolOutput: ...
class _LoggerState:
    loggers: dict[str, int]
    captured_logs: _CapturedLogs | None = None
    def __init__(self) -> None: ...
    def __enter__(self) -> _CapturedLogs: ...
    def __exit__(
        self,
        exc_type: type[BaseException] | None,
        exc_value: BaseException | None,
        traceback: types.TracebackType | None,
    ) -> None: ...
class _CapturedLogs:
    state: _LoggerState
    queue: queue.Queue[logging.LogRecord]
    handlers: dict[str, logging.Handler] | None
    def __init__(self, state: _LoggerState) -> None: ...
    def finish(self) -> list[logging.LogRecord]: ...
    def remove(self) -> None: ...
    def apply(self) -> None: ...
class _SerializedFxCompile(FxCompile):
    @override
    def codegen_and_compile(
        self,
        gm: GraphModule,
        example_inputs: Sequence[InputType],
        inputs_to_check: Sequence[int],
        graph_kwargs: _CompileFxKwargs,
    ) -> OutputCode: ...
    def serialize_compile(
        self,
        gm: GraphModule,
        example_inputs: Sequence[InputType],
        inputs_to_check: Sequence[int],
        graph_kwargs: _CompileFxKwargs,
    ) -> tuple[_WireProtocolPickledInput, CompiledFxGraphConstantsWithGm] | None: ...
    @abstractmethod
    def _send_to_child(
        self,
        pickled_input: _WireProtocolPickledInput,
    ) -> _WireProtocolPickledOutput: ...
    def _postprocess(self, output: _WireProtocolOutput) -> None: ...
    @classmethod
    def _run_in_child(
        cls,
        pickled_input: _WireProtocolPickledInput,
        extra_env: Mapping[str, str | None] | None = None,
    ) -> _WireProtocolPickledOutput: ...
@final
class _DebugSerdeFxCompile(_SerializedFxCompile):
    @override
    def _send_to_child(
        self,
        pickled_input: _WireProtocolPickledInput,
    ) -> _WireProtocolPickledOutput: ...
class _OutOfProcessFxCompile(_SerializedFxCompile):
    @override
    @final
    def _send_to_child(
        self,
        pickled_input: _WireProtocolPickledInput,
    ) -> _WireProtocolPickledOutput: ...
    @abstractmethod
    def _send_to_child_async(
        self,
        pickled_input: _WireProtocolPickledInput,
    ) -> Future[_WireProtocolPickledOutput]: ...
    def _postprocess(self, output: _WireProtocolOutput) -> None: ...
@final
class _DebugFileFxCompile(_SerializedFxCompile):
    file_index: int = ...
    @override
    def _send_to_child(
        self,
        pickled_input: _WireProtocolPickledInput,
    ) -> _WireProtocolPickledOutput: ...
