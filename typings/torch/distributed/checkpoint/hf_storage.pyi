# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import logging
import queue
from typing import Any
from torch.distributed.checkpoint import FileSystemReader, FileSystemWriter
from torch.distributed.checkpoint.metadata import Metadata
from torch.distributed.checkpoint.planner import (
    LoadPlan,
    LoadPlanner,
    ReadItem,
    SavePlan,
    SavePlanner,
    WriteItem,
)
from torch.distributed.checkpoint.storage import WriteResult
from torch.futures import Future
logger: logging.Logger
class HuggingFaceStorageWriter(FileSystemWriter):
    def __init__(
        self,
        path: str,
        fqn_to_index_mapping: dict[str, int] | None = None,
        thread_count: int = 1,
        save_distributed: bool = False,
        enable_consolidation: bool = False,
        thread_count_consolidation: int = 1,
    ) -> None: ...
    def prepare_global_plan(self, plans: list[SavePlan]) -> list[SavePlan]: ...
    def write_data(self, plan: SavePlan, planner: SavePlanner) -> Future[list[WriteResult]]: ...
    def finish(self, metadata: Metadata, results: list[list[WriteResult]]) -> None: ...
    def _split_by_storage_plan(
        self,
        storage_plan: dict[str, int] | None,
        items: list[WriteItem],
    ) -> dict[int, list[WriteItem]]: ...
    @property
    def metadata_path(self) -> str: ...
    fqn_to_index_mapping: dict[str, int] | None
    save_distributed: bool
    enable_consolidation: bool
    consolidated_output_path: str | None
    thread_count_consolidation: int
class HuggingFaceStorageReader(FileSystemReader):
    def __init__(self, path: str, thread_count: int = 1) -> None: ...
    def _process_read_request(self, f: Any, req: ReadItem, planner: LoadPlanner) -> None: ...
    def _read_files_from_queue(
        self,
        file_queue: queue.Queue,
        result_queue: queue.Queue,
        planner: LoadPlanner,
    ) -> None: ...
    def read_data(self, plan: LoadPlan, planner: LoadPlanner) -> Future[None]: ...
    def read_metadata(self) -> Metadata: ...
    thread_count: int
__all__ = ['HuggingFaceStorageWriter', 'HuggingFaceStorageReader']
