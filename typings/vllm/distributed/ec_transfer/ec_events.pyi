# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import msgspec
from vllm.distributed.kv_events import EventBatch
class ECCacheEvent(msgspec.Struct, omit_defaults=True, gc=False, tag=True): ...
class ECStored(ECCacheEvent):
    mm_hashes: list[str]
    medium: str | None
class ECRemoved(ECCacheEvent):
    mm_hashes: list[str]
    medium: str | None
class AllECCleared(ECCacheEvent): ...
class ECEventBatch(EventBatch):
    events: list[ECStored | ECRemoved | AllECCleared]
