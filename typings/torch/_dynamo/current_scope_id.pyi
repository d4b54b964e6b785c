# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import _local
import contextlib
from collections.abc import Generator
_current_scope_id: _local
def current_scope_id() -> int: ...
@contextlib.contextmanager
def enter_new_scope() -> Generator[None, None, None]: ...
