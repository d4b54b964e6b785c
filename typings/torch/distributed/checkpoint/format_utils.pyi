# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from argparse import ArgumentParser, Namespace
from os import PathLike
from typing import Any
import os
from enum import Enum
from torch.distributed.checkpoint.default_planner import DefaultLoadPlanner
from torch.distributed.checkpoint.metadata import Metadata, STATE_DICT_TYPE
from torch.distributed.checkpoint.planner import LoadPlan, LoadPlanner
from torch.distributed.checkpoint.storage import StorageReader
from torch.futures import Future
class BroadcastingTorchSaveReader(StorageReader):
    def __init__(
        self,
        checkpoint_id: str | os.PathLike | None = None,
        coordinator_rank: int = 0,
    ) -> None: ...
    def read_metadata(self) -> Metadata: ...
    def read_data(self, plan: LoadPlan, planner: LoadPlanner) -> Future[None]: ...
    def set_up_storage_reader(self, metadata: Metadata, is_coordinator: bool) -> None: ...
    def prepare_local_plan(self, plan: LoadPlan) -> LoadPlan: ...
    def prepare_global_plan(self, global_plan: list[LoadPlan]) -> list[LoadPlan]: ...
    def reset(self, checkpoint_id: str | os.PathLike | None = None) -> None: ...
    @classmethod
    def validate_checkpoint_id(cls, checkpoint_id: str | os.PathLike) -> bool: ...
    checkpoint_id: str | PathLike[Any] | None
    coordinator_rank: int
    is_coordinator: bool
class DynamicMetaLoadPlanner(DefaultLoadPlanner):
    def set_up_planner(
        self,
        state_dict: STATE_DICT_TYPE,
        metadata: Metadata | None = None,
        is_coordinator: bool = False,
    ) -> None: ...
def dcp_to_torch_save(
    dcp_checkpoint_dir: str | os.PathLike,
    torch_save_path: str | os.PathLike,
) -> None: ...
def torch_save_to_dcp(
    torch_save_path: str | os.PathLike,
    dcp_checkpoint_dir: str | os.PathLike,
) -> None: ...
class FormatMode(Enum):
    TORCH_TO_DCP = 'torch_to_dcp'
    DCP_TO_TORCH = 'dcp_to_torch'
parser: ArgumentParser
args: Namespace
checkpoint_missing_warning: str
__all__ = [
    'dcp_to_torch_save',
    'torch_save_to_dcp',
    'BroadcastingTorchSaveReader',
    'DynamicMetaLoadPlanner',
]
