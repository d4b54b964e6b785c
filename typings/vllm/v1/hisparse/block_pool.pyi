# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.distributed.kv_events import KVCacheEvent
from vllm.v1.core.block_pool import BlockPool
class SharedEventQueueBlockPool(BlockPool):
    def __init__(self, *args, event_owner: BlockPool, **kwargs) -> None: ...
    @property
    def kv_event_queue(self) -> list[KVCacheEvent]: ...
    @kv_event_queue.setter
    def kv_event_queue(self, events: list[KVCacheEvent]) -> None: ...
    _event_owner: BlockPool
