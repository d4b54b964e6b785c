# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from types import CodeType, FrameType
import types
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any
from collections.abc import Callable, Generator
from typing_extensions import Self
from torch._dynamo.bytecode_transformation import Instruction
_HAS_SYS_MONITORING: bool
class _BreakpointMarker:
    __slots__ = ()
    _instance: _BreakpointMarker | None = None
    def __new__(cls) -> Self: ...
    def __repr__(self) -> str: ...
BREAKPOINT_MARKER: _BreakpointMarker
@dataclass
class CodeInfo:
    code: types.CodeType
    instructions: list[Instruction]
    offset_to_inst: dict[int, Instruction]
    offset_to_index: dict[int, int]
    index_width: int
    offset_width: int
    breakpoints: set[int] = field(default_factory=set)
@dataclass
class DebuggerState:
    code_info: CodeInfo
    frame: types.FrameType
    current_offset: int = -1
    current_stack_depth: int = 0
    first_instruction_seen: bool = False
    step_mode: bool = True
    step_count: int = 0
    user_locals: dict[str, Any] = field(default_factory=dict)
    last_command: str = 's'
    list_index: int | None = None
    @property
    def code(self) -> types.CodeType: ...
    @property
    def instructions(self) -> list[Instruction]: ...
    @property
    def offset_to_inst(self) -> dict[int, Instruction]: ...
    @property
    def offset_to_index(self) -> dict[int, int]: ...
    @property
    def index_width(self) -> int: ...
    @property
    def offset_width(self) -> int: ...
    @property
    def breakpoints(self) -> set[int]: ...
class _DebugContext:
    def __init__(self) -> None: ...
    def get_instructions(self, code: types.CodeType | None = None) -> list[Instruction]: ...
    def get_tracked_codes(self) -> list[types.CodeType]: ...
    @staticmethod
    def is_programmatic_breakpoint(inst: Instruction) -> bool: ...
    def _get_or_create_code_info(self, code: types.CodeType) -> CodeInfo: ...
    def _get_or_create_frame_state(
        self,
        code: types.CodeType,
        frame: types.FrameType,
    ) -> DebuggerState: ...
    def _find_frame_for_code(self, code: types.CodeType) -> types.FrameType | None: ...
    def _build_tracked_frame_stack(self, state: DebuggerState) -> list[DebuggerState]: ...
    def _format_instruction(
        self,
        state: DebuggerState,
        offset: int,
        mark_current: bool = True,
    ) -> str: ...
    def _format_header(self, state: DebuggerState) -> str: ...
    def _print_context(self, state: DebuggerState, before: int = 3, after: int = 3) -> None: ...
    def _safe_stack_depth(self, state: DebuggerState, is_current_frame: bool) -> int: ...
    def _print_stack(self, state: DebuggerState, is_current_frame: bool = True) -> None: ...
    def _print_locals(self, state: DebuggerState) -> None: ...
    def _print_globals(self, state: DebuggerState, pattern: str | None = None) -> None: ...
    def _disassemble(self, state: DebuggerState) -> None: ...
    def _print_help(self) -> None: ...
    def _get_stack_for_eval(
        self,
        state: DebuggerState,
        is_current_frame: bool = True,
    ) -> list[Any]: ...
    def _build_eval_locals(
        self,
        state: DebuggerState,
        is_current_frame: bool = True,
    ) -> dict[str, Any]: ...
    def _interactive_prompt(self, state: DebuggerState) -> None: ...
    def _handle_instruction(
        self,
        code: types.CodeType,
        offset: int,
        frame: types.FrameType | None = None,
    ) -> None: ...
    def _handle_return(
        self,
        code: types.CodeType,
        retval: object,
        frame: types.FrameType | None = None,
    ) -> None: ...
    def _handle_exception(
        self,
        code: types.CodeType,
        offset: int,
        exception: BaseException,
    ) -> None: ...
    def _dynamo_code_callback(self, code: types.CodeType) -> None: ...
    def _monitoring_return_callback(
        self,
        code: types.CodeType,
        instruction_offset: int,
        retval: object,
    ) -> None: ...
    def _monitoring_instruction_callback(self, code: types.CodeType, offset: int) -> object: ...
    def _monitoring_raise_callback(
        self,
        code: types.CodeType,
        offset: int,
        exception: BaseException,
    ) -> object: ...
    def _settrace_callback(
        self,
        frame: types.FrameType,
        event: str,
        arg: Any,
    ) -> Callable[..., Any] | None: ...
    def __enter__(self) -> Self: ...
    def __exit__(
        self,
        exc_type: type[BaseException] | None,
        exc_val: BaseException | None,
        exc_tb: types.TracebackType | None,
    ) -> bool: ...
    _code_info: dict[CodeType, CodeInfo]
    _frame_states: dict[FrameType, DebuggerState]
    _active: bool
    _tracked_codes: set[CodeType]
    _old_trace: Callable[..., Any] | None
    _prev_callback: Callable[..., Any] | None
    _return_from_frame: FrameType | None
    _stop_after_return: bool
    _next_in_frame: FrameType | None
    _next_count: int
    _verbose: bool
    _stop_at_new_code: bool
    _quitting: bool
    _tool_id: Any
@contextmanager
def debug() -> Generator[_DebugContext, None, None]: ...
def breakpoint() -> None: ...
