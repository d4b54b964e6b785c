# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
_DEFAULT_IOV_MAX: int
def _get_iov_max() -> int: ...
_IOV_MAX: int
def _prepare_buffers(
    buffers: Sequence[memoryview],
    file_size_bytes: int,
    *,
    writable: bool,
) -> deque[memoryview]: ...
def _consume(buffers: deque[memoryview], completed_size_bytes: int) -> None: ...
def _transfer_all(
    fd: int,
    buffers: deque[memoryview],
    transfer: Callable[[int, Sequence[memoryview]], int],
    operation: str,
) -> None: ...
def store_entry(
    entry_path: Path,
    temporary_path: Path,
    sources: Sequence[memoryview],
    file_size_bytes: int,
    *,
    fsync: bool = False,
) -> None: ...
def load_entry(
    entry_path: Path,
    destinations: Sequence[memoryview],
    file_size_bytes: int,
) -> None: ...
def remove_entry(entry_path: Path) -> None: ...
