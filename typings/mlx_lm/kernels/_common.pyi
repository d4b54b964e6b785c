# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from functools import lru_cache
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
BLOCK_SUM_HEADER: str
@lru_cache
def scalar(value: float, dtype: mx.Dtype = ...) -> mx.array: ...
def row_threads(dim: int) -> int: ...
