# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import _local
from logging import Logger
from typing import Any
_HAS_FSIO_C: bool
logger: Logger
O_DIRECT: Any | int
_thread_local: _local
def _get_tmp_suffix() -> str: ...
def probe_o_direct(directory: str) -> bool: ...
def _ensure_dirs(path: str) -> None: ...
def _validate_offsets(view: memoryview, offsets: list[int], block_size: int) -> None: ...
def _store_block(
    dest_path: str,
    buffer: memoryview,
    offset: int,
    block_size: int,
    use_o_direct: bool = True,
) -> bool: ...
def _load_block(
    source_path: str,
    view: memoryview,
    offset: int,
    block_size: int,
    use_o_direct: bool = True,
) -> None: ...
def batch_store_block(
    paths: list[str],
    view: memoryview,
    offsets: list[int],
    block_size: int,
    use_o_direct: bool = True,
) -> int: ...
def batch_load_block(
    paths: list[str],
    view: memoryview,
    offsets: list[int],
    block_size: int,
    use_o_direct: bool = True,
) -> None: ...
