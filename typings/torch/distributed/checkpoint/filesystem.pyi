# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections import deque
from os import PathLike
from torch.cuda.streams import Stream
import io
import os
import queue
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from typing import Any, Final, IO
import torch
from torch.distributed.checkpoint._extension import ExtensionRegistry, StreamTransformExtension
from torch.distributed.checkpoint.metadata import Metadata, STATE_DICT_TYPE, StorageMeta
from torch.distributed.checkpoint.planner import (
    LoadPlan,
    LoadPlanner,
    ReadItem,
    SavePlan,
    SavePlanner,
    WriteItem,
)
from torch.distributed.checkpoint.staging import BlockingAsyncStager
from torch.distributed.checkpoint.storage import StorageReader, StorageWriter, WriteResult
from torch.futures import Future
_metadata_fn: str
CURRENT_DCP_VERSION: Final[str] = '1.0.0'
@dataclass
class _StorageInfo:
    relative_path: str
    offset: int
    length: int
    transform_descriptors: Sequence[str] | None = None
    def __getstate__(self) -> dict[Any, Any]: ...
@dataclass
class _StoragePrefix:
    prefix: str
class SerializationFormat(Enum):
    TORCH_SAVE = 'torch_save'
    SAFETENSORS = 'safetensors'
DEFAULT_SUFFIX: str
def _generate_uuid() -> str: ...
class _TensorLoader(ABC):
    @abstractmethod
    def add(self, size: int, obj: object) -> None: ...
    @abstractmethod
    def start_loading(self) -> None: ...
    @abstractmethod
    def values(self) -> Iterator[tuple[torch.Tensor, object]]: ...
class _SerialCpuLoader(_TensorLoader):
    def __init__(self, resolve_fun: Callable[..., Any]) -> None: ...
    def add(self, size: int, obj: object) -> None: ...
    def start_loading(self) -> None: ...
    def values(self) -> Iterator[tuple[torch.Tensor, object]]: ...
    resolve_fun: Callable[..., Any]
    items: list[tuple[int, object]]
class _OverlappingCpuLoader(_TensorLoader):
    def __init__(
        self,
        resolve_fun: Callable[..., Any],
        stream: torch.Stream | None = None,
        inflight_threshhold: int = 1000000,
    ) -> None: ...
    @property
    def _done(self) -> bool: ...
    def _drain(self) -> list[tuple[torch.Tensor, object]]: ...
    def _refill(self) -> None: ...
    def _finish(self) -> Iterable[tuple[torch.Tensor, object]]: ...
    def add(self, size: int, obj: object) -> None: ...
    def start_loading(self) -> None: ...
    def values(self) -> Iterator[tuple[torch.Tensor, object]]: ...
    resolve_fun: Callable[..., Any]
    items: list[tuple[int, object]]
    inflight_threshhold: int
    in_flight_data: int
    current_items: deque[Any]
    idx: int
    started: bool
    device_type: int | Any
    device_module: Any
    stream: Stream
class _StorageWriterTransforms:
    def __init__(self, extensions: Sequence[StreamTransformExtension] | None = None) -> None: ...
    def transform_save_stream(
        self,
        write_item: WriteItem,
        raw_stream: io.IOBase,
    ) -> tuple[IO[bytes], list[str]]: ...
    extensions: Sequence[StreamTransformExtension]
def _item_size(item: WriteItem) -> int: ...
def _split_by_size_and_type(bins: int, items: list[WriteItem]) -> list[list[WriteItem]]: ...
def _write_item(
    transforms: _StorageWriterTransforms,
    stream: io.IOBase,
    data: io.BytesIO | torch.Tensor,
    write_item: WriteItem,
    storage_key: str,
    serialization_format: SerializationFormat,
) -> WriteResult: ...
def _write_files_from_queue(
    create_stream: Callable[..., Any],
    file_queue: queue.Queue,
    result_queue: queue.Queue,
    planner: SavePlanner,
    transforms: _StorageWriterTransforms,
    inflight_threshhold: int,
    use_fsync: bool,
    thread_count: int,
    serialization_format: SerializationFormat,
) -> None: ...
class FileSystemBase(ABC):
    @contextmanager
    @abstractmethod
    def create_stream(
        self,
        path: str | os.PathLike,
        mode: str,
    ) -> Generator[io.IOBase, None, None]: ...
    @abstractmethod
    def concat_path(self, path: str | os.PathLike, suffix: str) -> str | os.PathLike: ...
    @abstractmethod
    def rename(self, path: str | os.PathLike, new_path: str | os.PathLike) -> None: ...
    @abstractmethod
    def init_path(self, path: str | os.PathLike) -> str | os.PathLike: ...
    @abstractmethod
    def mkdir(self, path: str | os.PathLike) -> None: ...
    @classmethod
    @abstractmethod
    def validate_checkpoint_id(cls, checkpoint_id: str | os.PathLike) -> bool: ...
    @abstractmethod
    def exists(self, path: str | os.PathLike) -> bool: ...
    @abstractmethod
    def rm_file(self, path: str | os.PathLike) -> None: ...
class FileSystem(FileSystemBase):
    @contextmanager
    def create_stream(
        self,
        path: str | os.PathLike,
        mode: str,
    ) -> Generator[io.IOBase, None, None]: ...
    def concat_path(self, path: str | os.PathLike, suffix: str) -> str | os.PathLike: ...
    def init_path(self, path: str | os.PathLike) -> str | os.PathLike: ...
    def rename(self, path: str | os.PathLike, new_path: str | os.PathLike) -> None: ...
    def mkdir(self, path: str | os.PathLike) -> None: ...
    @classmethod
    def validate_checkpoint_id(cls, checkpoint_id: str | os.PathLike) -> bool: ...
    def exists(self, path: str | os.PathLike) -> bool: ...
    def rm_file(self, path: str | os.PathLike) -> None: ...
    def ls(self, path: str | os.PathLike) -> list[str]: ...
class _FileSystemWriter(StorageWriter):
    def __init__(
        self,
        path: str | os.PathLike,
        single_file_per_rank: bool = True,
        sync_files: bool = True,
        thread_count: int = 1,
        per_thread_copy_ahead: int = 10000000,
        overwrite: bool = True,
        _extensions: Sequence[StreamTransformExtension] | None = None,
        serialization_format: SerializationFormat = ...,
        *args: Any,
        **kwargs: Any,
    ) -> None: ...
    def reset(self, checkpoint_id: str | os.PathLike | None = None) -> None: ...
    def set_up_storage_writer(self, is_coordinator: bool, *args: Any, **kwargs: Any) -> None: ...
    def _metadata_exists(self) -> bool: ...
    def prepare_local_plan(self, plan: SavePlan) -> SavePlan: ...
    def prepare_global_plan(self, plans: list[SavePlan]) -> list[SavePlan]: ...
    def write_data(self, plan: SavePlan, planner: SavePlanner) -> Future[list[WriteResult]]: ...
    def _write_data(
        self,
        planner: SavePlanner,
        file_queue: queue.Queue,
    ) -> Future[list[WriteResult]]: ...
    def finish(self, metadata: Metadata, results: list[list[WriteResult]]) -> None: ...
    def storage_meta(self) -> StorageMeta | None: ...
    def _get_metadata_path(self, rank: int | None = None) -> os.PathLike: ...
    @property
    def checkpoint_id(self) -> str | os.PathLike: ...
    @classmethod
    def validate_checkpoint_id(cls, checkpoint_id: str | os.PathLike) -> bool: ...
    fs: FileSystem | Any
    path: str | PathLike[Any]
    single_file_per_rank: bool
    sync_files: bool
    thread_count: int
    per_thread_copy_ahead: int
    save_id: str
    overwrite: bool
    transforms: _StorageWriterTransforms
    serialization_format: SerializationFormat
    rank: int | None
    use_collectives: bool
class _StorageReaderTransforms:
    def __init__(self, extension_registry: ExtensionRegistry | None = None) -> None: ...
    def transform_load_stream(
        self,
        read_item: ReadItem,
        transform_descriptors: Sequence[str],
        raw_stream: IO[bytes],
    ) -> IO[bytes]: ...
    extension_registry: ExtensionRegistry
class FileSystemReader(StorageReader):
    def __init__(
        self,
        path: str | os.PathLike,
        _extension_registry: ExtensionRegistry | None = None,
    ) -> None: ...
    def _slice_file(self, file: Any, sinfo: _StorageInfo) -> IO[bytes]: ...
    def reset(self, checkpoint_id: str | os.PathLike | None = None) -> None: ...
    def read_data(self, plan: LoadPlan, planner: LoadPlanner) -> Future[None]: ...
    def _get_metadata_path(self, rank: int | None = None) -> os.PathLike: ...
    def read_metadata(self, *args: Any, **kwargs: Any) -> Metadata: ...
    def set_up_storage_reader(
        self,
        metadata: Metadata,
        is_coordinator: bool,
        *args: Any,
        **kwargs: Any,
    ) -> None: ...
    def prepare_local_plan(self, plan: LoadPlan) -> LoadPlan: ...
    def prepare_global_plan(self, plans: list[LoadPlan]) -> list[LoadPlan]: ...
    @property
    def checkpoint_id(self) -> str | os.PathLike: ...
    @classmethod
    def validate_checkpoint_id(cls, checkpoint_id: str | os.PathLike) -> bool: ...
    fs: FileSystem | Any
    path: str | PathLike[Any]
    storage_data: dict[Any, Any]
    load_id: str
    transforms: _StorageReaderTransforms
    rank: Any | None
    use_collectives: bool
class FileSystemWriter(_FileSystemWriter, BlockingAsyncStager):
    def __init__(
        self,
        path: str | os.PathLike,
        single_file_per_rank: bool = True,
        sync_files: bool = True,
        thread_count: int = 1,
        per_thread_copy_ahead: int = 10000000,
        cache_staged_state_dict: bool = False,
        overwrite: bool = True,
        _extensions: Sequence[StreamTransformExtension] | None = None,
        serialization_format: SerializationFormat = ...,
    ) -> None: ...
    def stage(self, state_dict: STATE_DICT_TYPE) -> STATE_DICT_TYPE: ...
__all__ = [
    'FileSystemWriter',
    'FileSystemReader',
    'FileSystem',
    'FileSystemBase',
    'SerializationFormat',
]
