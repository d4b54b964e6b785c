# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.multimodal.cache import base as base, factories as factories, lru as lru, shm as shm
from vllm.multimodal.cache.base import (
    BaseMultiModalProcessorCache as BaseMultiModalProcessorCache,
    BaseMultiModalReceiverCache as BaseMultiModalReceiverCache,
    MultiModalCacheMissError as MultiModalCacheMissError,
    MultiModalProcessorOnlyCache as MultiModalProcessorOnlyCache,
)
from vllm.multimodal.cache.factories import (
    engine_receiver_cache_from_config as engine_receiver_cache_from_config,
    processor_cache_from_config as processor_cache_from_config,
    processor_only_cache_from_config as processor_only_cache_from_config,
    worker_receiver_cache_from_config as worker_receiver_cache_from_config,
)
from vllm.multimodal.cache.lru import (
    LruKeyReplicatedReceiverCache as LruKeyReplicatedReceiverCache,
    LruKeyReplicatedSenderCache as LruKeyReplicatedSenderCache,
)
from vllm.multimodal.cache.shm import (
    ShmObjectStoreReceiverCache as ShmObjectStoreReceiverCache,
    ShmObjectStoreSenderCache as ShmObjectStoreSenderCache,
)
__all__ = [
    'MultiModalCacheMissError',
    'BaseMultiModalProcessorCache',
    'BaseMultiModalReceiverCache',
    'MultiModalProcessorOnlyCache',
    'LruKeyReplicatedSenderCache',
    'LruKeyReplicatedReceiverCache',
    'ShmObjectStoreReceiverCache',
    'ShmObjectStoreSenderCache',
    'processor_cache_from_config',
    'processor_only_cache_from_config',
    'engine_receiver_cache_from_config',
    'worker_receiver_cache_from_config',
]
