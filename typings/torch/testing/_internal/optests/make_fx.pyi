# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
def make_fx_check(
    func: Any,
    args: Any,
    kwargs: Any,
    tracing_mode: Any,
    assert_close: Any = ...,
    randomize_data: Any = False,
) -> None: ...
def handle_sizes_for_dynamic_shapes(
    func: Any,
    args: Any,
    kwargs: Any,
) -> tuple[Any, Any, Any, Any, Any]: ...
def randomize(args: Any) -> Any: ...
