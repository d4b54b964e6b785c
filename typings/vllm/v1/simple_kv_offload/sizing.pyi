# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.kv_cache_interface import KVCacheConfig
def num_offload_blocks(
    kv_cache_config: KVCacheConfig,
    capacity_bytes: int,
    bytes_per_block: int,
) -> int: ...
def gpu_total_bytes(gpu_config: KVCacheConfig) -> int: ...
