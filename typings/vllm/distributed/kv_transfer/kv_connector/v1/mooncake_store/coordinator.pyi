# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.kv_cache_interface import PrefixLookupGroup
from collections.abc import Sequence
from vllm.v1.core.kv_cache_utils import BlockHash, KVCacheBlock
from vllm.v1.kv_cache_interface import KVCacheConfig, KVCacheGroup, ManagerConfig
from vllm.config import VllmConfig
class ExternalCachedBlockPool:
    def __init__(
        self,
        hash_block_size: int,
        exists: set[tuple[int, bytes]] | None = None,
    ) -> None: ...
    def get_cached_block(
        self,
        block_hash: BlockHash,
        group_ids: list[int],
    ) -> list[KVCacheBlock] | None: ...
    def contains(self, group_id: int, block_hash: BlockHash) -> bool: ...
    _exists: set[tuple[int, bytes]] | None
    hash_block_size: int
    null_block: KVCacheBlock
    _present_block: KVCacheBlock
class MooncakeStoreCoordinator:
    def __init__(
        self,
        kv_cache_groups: list[KVCacheGroup],
        scheduler_block_size: int,
        hash_block_size: int,
        retention_interval: int | None = None,
        enable_partial_hash_hits: bool = False,
        num_hash_lookahead_tokens: int = 0,
    ) -> None: ...
    @classmethod
    def from_kv_cache_config(
        cls,
        kv_cache_config: KVCacheConfig,
        vllm_config: VllmConfig,
        scheduler_block_size: int,
        hash_block_size: int,
    ) -> MooncakeStoreCoordinator: ...
    def align_lookup_length(self, length: int) -> int: ...
    def _verify_and_split_kv_cache_groups(self) -> None: ...
    def find_longest_cache_hit(
        self,
        block_hashes: Sequence[BlockHash],
        max_length: int,
        cached_block_pool: ExternalCachedBlockPool,
    ) -> tuple[tuple[list[bool], ...], int]: ...
    def load_mask(
        self,
        block_hashes: Sequence[BlockHash],
        token_len: int,
    ) -> tuple[list[bool], ...]: ...
    def store_mask(
        self,
        aligned_token_len: int,
        start_token: int = 0,
        num_prompt_tokens: int | None = None,
    ) -> tuple[list[bool] | None, ...]: ...
    def lookup_mask(self, aligned_token_len: int) -> tuple[list[bool] | None, ...]: ...
    def _reachable_masks(
        self,
        aligned_token_len: int,
        start_token: int,
        *,
        retention_interval: int | None,
        num_prompt_tokens: int | None,
        exclude_mamba: bool = False,
    ) -> tuple[list[bool] | None, ...]: ...
    def _find_hit_blocks(
        self,
        block_hashes: Sequence[BlockHash],
        max_length: int,
        cached_block_pool: ExternalCachedBlockPool,
    ) -> tuple[tuple[list[KVCacheBlock], ...], int]: ...
    kv_cache_groups: list[KVCacheGroup]
    mamba_group_ids: set[int]
    num_hash_lookahead_tokens: int
    hash_block_size: int
    lcm_block_size: int
    enable_partial_hash_hits: bool
    retention_interval: int | None
    attention_groups: list[PrefixLookupGroup]
def _coverage_config(config: ManagerConfig) -> ManagerConfig: ...
