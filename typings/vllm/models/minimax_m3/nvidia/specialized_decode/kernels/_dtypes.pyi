# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import enum
class CacheFormat(enum.Enum):
    FP8_E4M3 = 'fp8_e4m3'
    BF16 = 'bf16'
IMPLEMENTED_FORMATS: frozenset[CacheFormat]
_KV_NAMES: dict[str, CacheFormat]
_INDEXER_NAMES: dict[str, CacheFormat]
class CacheDtypeError(ValueError): ...
def _resolve(kind: str, name: str, table: dict[Any, Any]) -> CacheFormat: ...
def kv_cache_format(cache_dtype: str) -> CacheFormat: ...
def indexer_cache_format(indexer_kv_dtype: str) -> CacheFormat: ...
def check_cache_tensor(kind: str, t: Any, fmt: CacheFormat) -> None: ...
__all__ = [
    'IMPLEMENTED_FORMATS',
    'CacheDtypeError',
    'CacheFormat',
    'check_cache_tensor',
    'indexer_cache_format',
    'kv_cache_format',
]
