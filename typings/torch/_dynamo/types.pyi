# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
_any_value: Any
import dataclasses
import types
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol, runtime_checkable
from torch._C._dynamo.eval_frame import _CacheEntry as _imported_CacheEntry
CacheEntry = _imported_CacheEntry
from torch._C._dynamo.eval_frame import _ExtraState as _imported_ExtraState
ExtraState = _imported_ExtraState
from torch._C._dynamo.eval_frame import _FrameExecStrategy as _imported_FrameExecStrategy
FrameExecStrategy = _imported_FrameExecStrategy
from torch._C._dynamo.eval_frame import _PyInterpreterFrame as _imported_DynamoFrameType
DynamoFrameType = _imported_DynamoFrameType
from torch._guards import CompileId, Guard
FrameState = dict[Any, Any]
class GuardFail(NamedTuple):
    reason: str
    orig_code: types.CodeType
@dataclasses.dataclass(frozen=True)
class GuardFilterEntry:
    name: str
    has_value: bool
    value: object
    guard_type: str
    derived_guard_types: tuple[str, ...]
    is_global: bool
    orig_guard: Guard
class GuardFn(Protocol):
    closure_vars: dict[str, object]
    args: list[str]
    code_parts: list[str]
    verbose_code_parts: list[str]
    global_scope: dict[str, object]
    guard_fail_fn: Callable[[GuardFail], None] | None
    cache_entry: CacheEntry | None
    extra_state: ExtraState | None
    def __call__(self, f_locals: dict[str, object]) -> bool: ...
@dataclasses.dataclass
class GuardedCode:
    code: types.CodeType
    guard_manager: GuardFn
    compile_id: CompileId
    trace_annotation: str = 'Unknown'
@dataclasses.dataclass
class ConvertFrameReturn:
    frame_exec_strategy: FrameExecStrategy = dataclasses.field(default_factory=_any_value)
    apply_to_code: bool = True
    guarded_code: GuardedCode | None = None
    skip_reason: str | None = None
def wrap_guarded_code(guarded_code: GuardedCode) -> ConvertFrameReturn: ...
class DynamoCallbackFn(Protocol):
    def __call__(
        self,
        frame: DynamoFrameType,
        cache_entry: CacheEntry | None,
        frame_state: FrameState,
    ) -> ConvertFrameReturn: ...
DynamoCallback = DynamoCallbackFn | None | bool
CompilerConfig = Mapping[str, Any]
@runtime_checkable
class CompilerConfigProvider(Protocol):
    def get_compiler_config(self) -> CompilerConfig | None: ...
class DynamoGuardHook(Protocol):
    def __call__(
        self,
        guard_manager: GuardFn,
        code: types.CodeType,
        f_locals: dict[str, object],
        index: int,
        last: bool,
    ) -> None: ...
class DynamoGuardCompleteHook(Protocol):
    def __call__(self, cache_hit: bool) -> bool: ...
class ProfilerStartHook(Protocol):
    def __call__(self, name: str) -> Any: ...
class ProfilerEndHook(Protocol):
    def __call__(self, record: Any) -> None: ...
class BytecodeHook(Protocol):
    def __call__(self, code: types.CodeType, new_code: types.CodeType) -> types.CodeType | None: ...
