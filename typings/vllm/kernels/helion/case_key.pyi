# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
class CaseKey(dict[str, Any]):
    def __init__(self, *args: Any, _allow_empty: bool = False, **kwargs: Any) -> None: ...
    @classmethod
    def default(cls) -> CaseKey: ...
    def __hash__(self) -> int: ...  # type: ignore[override]
    def __str__(self) -> str: ...
    def __repr__(self) -> str: ...
    def is_default(self) -> bool: ...
    def _readonly(self, *args: Any, **kwargs: Any) -> Any: ...
    __setitem__ = _readonly
    __delitem__ = _readonly
    __ior__ = _readonly
    update = _readonly
    pop = _readonly
    popitem = _readonly
    setdefault = _readonly
    clear = _readonly
    _str: str | None
    _hash: int | None
