# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from typing import Any
class warp_pipeline_stage:
    __slots__ = ('label', 'priority', '_semantic')
    def __init__(
        self,
        label: Any = None,
        *,
        priority: int | None = None,
        **_internal: Any,
    ) -> None: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, exc_type: Any, exc: Any, tb: Any) -> Any: ...
    label: Any | None
    priority: int | None
    _semantic: Any | None
