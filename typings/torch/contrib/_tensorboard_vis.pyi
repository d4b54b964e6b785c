# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
def dump_tensorboard_summary(graph_executor: Any, logdir: Any) -> None: ...
def visualize(
    graph: Any,
    name_prefix: Any = '',
    pb_graph: Any = None,
    executors_it: Any = None,
) -> Any: ...
def visualize_graph_executor(
    state: Any,
    name_prefix: Any,
    pb_graph: Any,
    inline_graph: Any,
) -> Any: ...
def visualize_rec(
    graph: Any,
    value_map: Any,
    name_prefix: Any,
    pb_graph: Any,
    executors_it: Any = None,
) -> None: ...
