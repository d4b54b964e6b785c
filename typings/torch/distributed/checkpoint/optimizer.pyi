# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
from collections.abc import Sequence
import torch
import torch.distributed as dist
from torch.distributed._shard.sharding_spec.chunk_sharding_spec import ChunkShardingSpec
from torch.distributed.checkpoint.default_planner import DefaultLoadPlanner
from torch.distributed.checkpoint.metadata import (
    Metadata,
    MetadataIndex,
    STATE_DICT_TYPE,
    TensorProperties,
)
from torch.distributed.checkpoint.planner import LoadPlan, LoadPlanner
from torch.distributed.checkpoint.storage import StorageReader
STATE_DICT_2D_LAYOUT = dict[str, tuple[Sequence[int] | None, Sequence[int]]]
def _gen_rank_device(global_rank: int, device_type: str = 'cuda') -> str: ...
def _create_colwise_spec(pg: dist.ProcessGroup | None = None) -> ChunkShardingSpec: ...
def _is_nested_tensor(val: torch.Tensor) -> bool: ...
def _alloc_tensor(
    props: TensorProperties,
    size: Sequence[int],
    device_type: str = 'cuda',
) -> torch.Tensor: ...
def _get_state_dict_2d_layout(
    state_dict: STATE_DICT_TYPE,
) -> tuple[STATE_DICT_2D_LAYOUT, dist.ProcessGroup | None]: ...
class _ReaderWithOffset(DefaultLoadPlanner):
    translation: dict[MetadataIndex, MetadataIndex]
    state_dict: STATE_DICT_TYPE
    metadata: Metadata
    def __init__(self, fqn_to_offset: dict[str, Sequence[int]]) -> None: ...
    def create_local_plan(self) -> LoadPlan: ...
    def lookup_tensor(self, index: MetadataIndex) -> torch.Tensor: ...
    fqn_to_offset: dict[str, Sequence[int]]
def load_sharded_optimizer_state_dict(
    model_state_dict: STATE_DICT_TYPE,
    optimizer_key: str,
    storage_reader: StorageReader,
    planner: LoadPlanner | None = None,
) -> STATE_DICT_TYPE: ...
__all__ = ['load_sharded_optimizer_state_dict']
