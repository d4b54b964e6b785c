# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
DEFAULT_WORKSPACE_BYTES: int
def _ceil2(value: Any) -> Any: ...
def _nearest2(value: Any) -> Any: ...
def _floor2(value: Any) -> Any: ...
def recommend_splits(
    *,
    tokens: Any,
    heads: Any,
    kv_heads: Any,
    requests: Any,
    capacity: Any,
    page_size: Any,
    cache_dtype: Any,
    prefill: Any = False,
    head_dim: Any,
    specialized_fast: Any,
    budget: Any = ...,
) -> Any: ...
