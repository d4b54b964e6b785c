# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, NewType
_ObjId = NewType('_ObjId', int)
def id(obj: object, /) -> _ObjId: ...
_REBUILD_HELPER: list[str]
def _emit_importable(obj: Any, imports: set[str]) -> str: ...
def _reject_shared_mutable(obj: Any, _seen: set[_ObjId]) -> None: ...
def emit_value(obj: Any, imports: set[str]) -> str: ...
def _emit_value(
    obj: Any,
    imports: set[str],
    _in_progress: set[_ObjId],
    _seen: set[_ObjId],
) -> str: ...
_emit_value_recurse = _emit_value
def _emit_via_reduce(
    obj: Any,
    imports: set[str],
    _in_progress: set[_ObjId],
    _seen: set[_ObjId],
) -> str: ...
