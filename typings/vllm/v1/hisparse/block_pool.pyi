# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.v1.core.kv_cache_metrics import KVCacheMetricsCollector
from vllm.distributed.kv_events import KVCacheEvent
from vllm.v1.core.block_pool import BlockPool
class SharedEventQueueBlockPool(BlockPool):
    def __init__(
        self,
        *args: Any,
        event_owner: BlockPool,
        num_gpu_blocks: int = ...,
        enable_caching: bool = ...,
        hash_block_size: int = ...,
        enable_kv_cache_events: bool = ...,
        metrics_collector: KVCacheMetricsCollector | None = ...,
        num_hash_lookahead_tokens: int = ...,
        medium: str = ...,
    ) -> None: ...
    @property
    def kv_event_queue(self) -> list[KVCacheEvent]: ...
    @kv_event_queue.setter
    def kv_event_queue(self, events: list[KVCacheEvent]) -> None: ...
    _event_owner: BlockPool
