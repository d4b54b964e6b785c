# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
import torch.nn.functional
from torch import Tensor
from typing import Any
import torch
from torch.distributed._shard.sharding_spec import ChunkShardingSpec
from torch.distributed._shard.sharding_spec.api import custom_sharding_spec_op
@custom_sharding_spec_op(ChunkShardingSpec, torch.nn.functional.embedding_bag)
def sharded_embedding_bag(types: Any, args: Any, kwargs: Any, pg: Any) -> Any: ...
def _validate_embedding_bag_param(args: Any, kwargs: Any) -> None: ...
def _handle_col_wise_sharding(
    input: Any,
    world_size: Any,
    weight: Any,
    local_shard: Any,
    offsets: Any,
    per_sample_weights: Any,
    mode: Any,
    max_norm: Any,
    norm_type: Any,
    padding_idx: Any,
    pg: Any,
) -> tuple[Tensor, Any]: ...
def _handle_row_wise_sharding(
    input: Any,
    world_size: Any,
    weight: Any,
    local_shard: Any,
    offsets: Any,
    per_sample_weights: Any,
    mode: Any,
    max_norm: Any,
    norm_type: Any,
    padding_idx: Any,
    rank: Any,
    pg: Any,
) -> Any: ...
def _all_gather_embedding_bag_input(
    input: Any,
    per_sample_weights: Any,
    offsets: Any,
    pg: Any,
) -> tuple[Any, Any, Any]: ...
