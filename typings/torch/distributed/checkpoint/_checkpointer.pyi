# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C._distributed_c10d import ProcessGroup
from concurrent.futures import Future
from typing import Any
import torch.distributed as dist
from torch.distributed.checkpoint.metadata import Metadata, STATE_DICT_TYPE
from torch.distributed.checkpoint.storage import (
    LoadPlanner,
    SavePlanner,
    StorageReader,
    StorageWriter,
)
class _Checkpointer:
    def __init__(
        self,
        storage_writer: StorageWriter,
        storage_reader: StorageReader,
        *,
        process_group: dist.ProcessGroup | None = None,
        coordinator_rank: int = 0,
        no_dist: bool = False,
        load_planner: LoadPlanner | None = None,
        save_planner: SavePlanner | None = None,
    ) -> None: ...
    def save(self, state_dict: STATE_DICT_TYPE) -> Metadata: ...
    def async_save(self, state_dict: STATE_DICT_TYPE) -> Future: ...
    def load(self, state_dict: dict[str, Any]) -> None: ...
    storage_writer: StorageWriter
    storage_reader: StorageReader
    process_group: ProcessGroup | None
    coordinator_rank: int
    no_dist: bool
    load_planner: LoadPlanner | None
    save_planner: SavePlanner | None
__all__ = []
