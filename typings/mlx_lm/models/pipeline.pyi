# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
class PipelineMixin:
    def __init__(self) -> None: ...
    @property
    def pipeline_layers(self) -> Any: ...
    def pipeline(self, group: Any, split: Any = None) -> None: ...
    pipeline_rank: int
    pipeline_size: int
    start_idx: int
    end_idx: Any | None
    layers: Any
