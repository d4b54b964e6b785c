# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import io
import os
from collections.abc import Generator, Sequence
from contextlib import contextmanager
from torch.distributed.checkpoint._extension import StreamTransformExtension
from torch.distributed.checkpoint.filesystem import (
    FileSystemBase,
    FileSystemReader,
    FileSystemWriter,
    SerializationFormat,
)
from fsspec import AbstractFileSystem  # type: ignore[attr-defined, import-not-found, import-untyped]
class FileSystem(FileSystemBase):
    def __init__(self) -> None: ...
    @contextmanager
    def create_stream(
        self,
        path: str | os.PathLike,
        mode: str,
    ) -> Generator[io.IOBase, None, None]: ...
    def concat_path(self, path: str | os.PathLike, suffix: str) -> str | os.PathLike: ...
    def init_path(self, path: str | os.PathLike, **kwargs: Any) -> str | os.PathLike: ...
    def rename(self, path: str | os.PathLike, new_path: str | os.PathLike) -> None: ...
    def mkdir(self, path: str | os.PathLike) -> None: ...
    @classmethod
    def validate_checkpoint_id(cls, checkpoint_id: str | os.PathLike) -> bool: ...
    def exists(self, path: str | os.PathLike) -> bool: ...
    def rm_file(self, path: str | os.PathLike) -> None: ...
    def ls(self, path: str | os.PathLike) -> list[str]: ...
    fs: AbstractFileSystem | None
class FsspecWriter(FileSystemWriter):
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
        **kwargs: Any,
    ) -> None: ...
    @classmethod
    def validate_checkpoint_id(cls, checkpoint_id: str | os.PathLike) -> bool: ...
class FsspecReader(FileSystemReader):
    def __init__(self, path: str | os.PathLike, **kwargs: Any) -> None: ...
    @classmethod
    def validate_checkpoint_id(cls, checkpoint_id: str | os.PathLike) -> bool: ...
__all__ = ['FsspecWriter', 'FsspecReader']
