# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mmap import mmap as _mmap_mmap
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
import mmap
from collections.abc import Callable
logger: _VllmLogger
_MADV_POPULATE_WRITE: Any | int
def _madvise_populate_write(mmap_obj: mmap.mmap, offset: int, length: int) -> None: ...
def _fallback_populate_write(mmap_obj: mmap.mmap, offset: int, length: int) -> None: ...
def _get_populate_write_fn(mmap_obj: mmap.mmap) -> Callable[[mmap.mmap, int, int], None]: ...
def _wait_for_file_size(fd: int, expected_size: int, timeout: float = 30.0) -> None: ...
class ECSharedRegion:
    def __init__(self, engine_id: str, num_blocks: int, block_size_bytes: int) -> None: ...
    def pin_memory(self) -> None: ...
    def cleanup(self, keep_mapping: bool = False) -> None: ...
    num_blocks: int
    block_size_bytes: int
    _mmap_path: str
    _is_creator: bool
    _is_pinned: bool
    _fd: int | None
    _mmap_obj: _mmap_mmap | None
    blocks: Tensor
    _blocks_ptr: int
    _blocks_nbytes: int
