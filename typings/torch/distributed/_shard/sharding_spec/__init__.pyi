# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed._shard.sharding_spec import (
    api as api,
    chunk_sharding_spec as chunk_sharding_spec,
)
from torch.distributed._shard.metadata import ShardMetadata as ShardMetadata
from torch.distributed._shard.sharding_spec.api import (
    _infer_sharding_spec_from_shards_metadata as _infer_sharding_spec_from_shards_metadata,
    DevicePlacementSpec as DevicePlacementSpec,
    EnumerableShardingSpec as EnumerableShardingSpec,
    PlacementSpec as PlacementSpec,
    ShardingSpec as ShardingSpec,
)
from torch.distributed._shard.sharding_spec.chunk_sharding_spec import (
    ChunkShardingSpec as ChunkShardingSpec,
)
