# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
def _sharded_op_common(op: Any, early_stop_func: Any, extra_check: Any): ...
def _register_sharded_op_on_local_shards(
    op: Any,
    early_stop_func: Any = None,
    extra_check: Any = None,
    customized_func: Any = None,
) -> None: ...
