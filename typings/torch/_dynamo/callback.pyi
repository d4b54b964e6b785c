# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import enum
import threading
from collections.abc import Callable, Generator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any
class CallbackTrigger(enum.Enum):
    DYNAMO = 1
    LAZY_BACKWARD = 2
    TRITON_AUTOTUNING = 3
    CUDAGRAPH_RECORDING = 4
@dataclass
class CallbackArgs:
    callback_trigger: CallbackTrigger
    compile_id: str
@dataclass
class CompilationCallbackHandler:
    start_callbacks: list[Callable[[CallbackArgs], None]] = field(default_factory=list)
    end_callbacks: list[Callable[[CallbackArgs], None]] = field(default_factory=list)
    __pending_callbacks_counter: int = field(default=0, init=False)
    __pending_callbacks_counter_lock: threading.Lock = field(default_factory=threading.Lock, init=False)
    def register_start_callback(
        self,
        callback: Callable[[CallbackArgs], None],
    ) -> Callable[[CallbackArgs], None]: ...
    def register_end_callback(
        self,
        callback: Callable[[CallbackArgs], None],
    ) -> Callable[[CallbackArgs], None]: ...
    def remove_start_callback(self, callback: Callable[[CallbackArgs], None]) -> None: ...
    def remove_end_callback(self, callback: Callable[[CallbackArgs], None]) -> None: ...
    def run_start_callbacks(self, args: CallbackArgs) -> None: ...
    def run_end_callbacks(self, args: CallbackArgs) -> None: ...
    @contextmanager
    def install_callbacks(
        self,
        trigger: CallbackTrigger,
        compile_id: str,
    ) -> Generator[None, Any, Any]: ...
    def clear(self) -> None: ...
callback_handler: CompilationCallbackHandler
def on_compile_start(
    callback: Callable[[CallbackArgs], None],
) -> Callable[[CallbackArgs], None]: ...
def on_compile_end(callback: Callable[[CallbackArgs], None]) -> Callable[[CallbackArgs], None]: ...
