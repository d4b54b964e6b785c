# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Iterable
from enum import StrEnum
class CacheHitSource(StrEnum):
    DEVICE = 'device'
    HOST = 'host'
    P2P = 'p2p'
    DISK = 'disk'
    EXTERNAL_UNSPECIFIED = 'external_unspecified'
    @classmethod
    def outermost(cls, sources: Iterable[CacheHitSource]) -> CacheHitSource: ...
_SOURCE_ORDER: dict[CacheHitSource, int]
