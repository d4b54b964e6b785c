# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import functools
from torch._inductor.stream_constants import (
    DEFAULT_STREAM as DEFAULT_STREAM,
    DEFAULT_STREAM_IDX as DEFAULT_STREAM_IDX,
    STREAM_NAME_TEMPLATE as STREAM_NAME_TEMPLATE,
)
import torch
AOTI_SUPPORTED_STREAM_OP_NAMES: dict[str, str]
AOTI_UNSUPPORTED_STREAM_OP_REASONS: dict[str, str]
@functools.lru_cache
def get_stream_name(stream_idx: int) -> str: ...
@functools.lru_cache
def _raw_stream_name_for_device(device_idx: int) -> str: ...
def get_raw_stream_name(device_idx: int) -> str: ...
COOR_DEVICE_IDX_VAR: str
def coor_device_str(device: torch.device | None) -> str: ...
def coor_benchmark_device_idx(device_idx: int) -> tuple[str | None, int | str]: ...
__all__ = [
    'AOTI_SUPPORTED_STREAM_OP_NAMES',
    'AOTI_UNSUPPORTED_STREAM_OP_REASONS',
    'DEFAULT_STREAM',
    'DEFAULT_STREAM_IDX',
    'STREAM_NAME_TEMPLATE',
    'get_raw_stream_name',
    'get_stream_name',
]
