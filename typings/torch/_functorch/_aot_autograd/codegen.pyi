# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import _local
from logging import Logger
import contextlib
from collections.abc import Callable, Iterator
from torch.utils._indented_buffer import IndentedBuffer
log: Logger
class PySourceBuilder(IndentedBuffer):
    def __init__(
        self,
        fn_name: str | None = None,
        *,
        args: str = 'args',
        artifact_name: str | None = None,
    ) -> None: ...
    def emit(self, line: str, indent: int = 1) -> None: ...
    def fresh_name(self, prefix: str) -> str: ...
    def add_global(self, name: str, value: object) -> str: ...
    def bind(self, **values: object) -> None: ...
    def bind_value(self, prefix: str, value: object) -> str: ...
    def getvalue(self) -> str: ...
    def build(
        self,
        *,
        wrapped_fn: Callable[..., object] | None = None,
    ) -> Callable[..., object]: ...
    globals: dict[str, object]
    _name_counter: int
    _fn_name: str | None
    _artifact_name: str | None
_capture_tls: _local
def _current_capture_sink() -> list[GeneratedSource] | None: ...
class GeneratedSource:
    def __init__(
        self,
        artifact_name: str,
        fn_name: str,
        source: str,
        globals_dict: dict[str, object],
        fn: object,
        origin_id: int | None = None,
    ) -> None: ...
    artifact_name: str
    fn_name: str
    source: str
    globals_dict: dict[str, object]
    fn: object
    origin_id: int | None
@contextlib.contextmanager
def capture_generated_sources(into: list[GeneratedSource]) -> Iterator[None]: ...
def _compile_and_exec_source(
    source: str,
    globals_dict: dict[str, object],
    fn_name: str,
    artifact_name: str,
    wrapped_fn: Callable[..., object] | None = None,
) -> Callable[..., object]: ...
