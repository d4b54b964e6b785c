# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.kv_offload.config import OffloadingConfig
from vllm.config import VllmConfig
from vllm.v1.kv_cache_interface import KVCacheConfig, KVCacheGroup
def get_offloading_group_ids(kv_cache_config: KVCacheConfig) -> tuple[int, ...]: ...
def get_sliding_window_size_in_chunks(
    kv_cache_group: KVCacheGroup,
    tokens_per_chunk: int,
) -> int | None: ...
def build_offloading_config(
    vllm_config: VllmConfig,
    kv_cache_config: KVCacheConfig,
) -> OffloadingConfig: ...
