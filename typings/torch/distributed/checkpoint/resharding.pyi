# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.checkpoint.metadata import ChunkStorageMetadata
def _check_shard_metadata_pair_overlap(
    shard1: ChunkStorageMetadata,
    shard2: ChunkStorageMetadata,
) -> bool: ...
def _shards_get_overlap_region_wrt_saved_tensor(
    saved_shard: ChunkStorageMetadata,
    current_shard: ChunkStorageMetadata,
) -> list[tuple[int, int, int, int]]: ...
__all__ = []
