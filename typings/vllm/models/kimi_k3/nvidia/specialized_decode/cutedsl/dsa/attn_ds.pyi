# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
TOPK: int
def flashmla_core(impl: Any, query: Any, cache: Any, topk: Any, metadata: Any) -> Any: ...
def flashmla_dcp_core(
    impl: Any,
    query: Any,
    pages: Any,
    slots: Any,
    valid: Any,
    out: Any,
    table: Any,
    cache_lens: Any,
) -> tuple[Any, Any, Any]: ...
