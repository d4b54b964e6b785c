# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from functools import partial
from dataclasses import dataclass
from typing import Any, Literal
def _traverse(tree: Any, next_fn: Any, children_fn: Any = ..., reverse: bool = False) -> Any: ...
traverse_dfs: partial[Any]
traverse_bfs: partial[Any]
def index_of_first_match(seq: Any, predicate: Any, start: Any = 0, end: Any = None) -> Any: ...
def _init_for_cuda_graphs() -> None: ...
@dataclass
class TimelineEvent:
    timestamp: int
    event_type: Literal['start', 'end', 'regular']
    marker_type: Literal['filename', 'node'] | None
    identifier: str | int | None
    event: dict[str, Any]
@dataclass
class ContextStackEntry:
    context_type: Literal['filename', 'node']
    identifier: str | int
    metadata: dict[Any, Any] | None
    tid: int | None = None
def map_recorded_events_to_aten_ops_with_stack_trace(traced_data: Any) -> None: ...
