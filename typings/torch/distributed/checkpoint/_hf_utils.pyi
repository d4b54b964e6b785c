# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype
import io
from dataclasses import dataclass
from typing import Any
import torch
_metadata_fn: str
FILE_NAME: str
SHARDED_FILE_NAME: str
SUFFIX: str
CUSTOM_METADATA_KEY: str
DEFAULT_EXTRA_METADATA_KEY: str
SAVED_OFFSETS_KEY: str
SHAPE_KEY: str
DATA_KEY: str
DTYPE_KEY: str
DATA_OFFSETS_KEY: str
DTYPE_MAP: dict[str, dtype]
HF_DCP_VERSION: float
DCP_VERSION_KEY: str
DCP_SHARDING_INFO_KEY: str
FORMAT_KEY: str
FORMAT_VALUE: str
NUM_BYTES_FOR_HEADER_LEN: int
SHARDED_DIR_NAME: str
@dataclass
class _HFStorageInfo:
    relative_path: str
    shape: torch.Size
    dtype: torch.dtype
def _gen_file_name(index: int, largest_index: int, shard_index: int | None = None) -> str: ...
def _get_safetensors_file_metadata(file_bytes: io.IOBase) -> tuple[Any, int]: ...
def _get_dtype(dtype_str: str) -> torch.dtype: ...
def _get_dcp_custom_metadata(metadata: Any) -> Any | None: ...
