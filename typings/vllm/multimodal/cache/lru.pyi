# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.utils.cache import LRUCache
from typing_extensions import override
from vllm.config import ModelConfig
from vllm.utils.cache import CacheInfo
from vllm.distributed.ec_transfer.ec_connector.utils import PlaceholderMetadataResolver
from vllm.multimodal.inputs import MultiModalFeatureSpec, MultiModalKwargsItem
from vllm.multimodal.cache.base import (
    BaseMultiModalProcessorCache,
    BaseMultiModalReceiverCache,
    MultiModalProcessorCacheInItem,
    MultiModalProcessorCacheItemMetadata,
    MultiModalProcessorCacheOutItem,
)
class LruKeyReplicatedSenderCache(BaseMultiModalProcessorCache):
    def __init__(self, model_config: ModelConfig) -> None: ...
    @override
    def is_cached_item(self, mm_hash: str) -> bool: ...
    @override
    def get_and_update_item(
        self,
        mm_item: MultiModalProcessorCacheInItem,
        mm_hash: str,
    ) -> MultiModalProcessorCacheOutItem: ...
    @override
    def touch_sender_cache_item(self, mm_hash: str) -> None: ...
    @override
    def clear_cache(self) -> None: ...
    @override
    def make_stats(self, *, delta: bool = False) -> CacheInfo: ...
    @override
    def invalidate(self, mm_hash: str) -> None: ...
    _cache: LRUCache[str, MultiModalProcessorCacheItemMetadata]
class LruKeyReplicatedReceiverCache(BaseMultiModalReceiverCache):
    def __init__(self, model_config: ModelConfig) -> None: ...
    @override
    def get_and_update_features(
        self,
        mm_features: list[MultiModalFeatureSpec],
    ) -> list[MultiModalFeatureSpec]: ...
    def _has_encoder_input(self, feature: MultiModalFeatureSpec) -> bool: ...
    @override
    def get_and_update_item(
        self,
        mm_item: MultiModalKwargsItem | None,
        mm_hash: str,
    ) -> MultiModalKwargsItem: ...
    @override
    def touch_receiver_cache_item(
        self,
        mm_hash: str,
        mm_item: MultiModalKwargsItem | None = None,
    ) -> None: ...
    @override
    def clear_cache(self) -> None: ...
    _cache: LRUCache[str, MultiModalKwargsItem]
    _model_config: ModelConfig
    _accepts_metadata_only: bool
    _metadata_resolver: PlaceholderMetadataResolver | None
