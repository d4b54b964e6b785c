# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import dtype as _torch_dtype, layout as _torch_layout
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any
import torch
from torch.distributed.checkpoint.stateful import StatefulT
@dataclass
class ChunkStorageMetadata:
    offsets: torch.Size
    sizes: torch.Size
class _MEM_FORMAT_ENCODING(Enum):
    TORCH_CONTIGUOUS_FORMAT = 0
    TORCH_CHANNELS_LAST = 1
    TORCH_PRESERVE_FORMAT = 2
@dataclass
class TensorProperties:
    dtype: torch.dtype = field(default_factory=torch.get_default_dtype)
    layout: torch.layout = field(default=torch.strided)
    requires_grad: bool = False
    memory_format: torch.memory_format = field(default=torch.contiguous_format)
    pin_memory: bool = False
    def __getstate__(self) -> tuple[_torch_dtype, _torch_layout, bool, Any, bool]: ...
    def __setstate__(self, state: Any) -> None: ...
    @staticmethod
    def create_from_tensor(tensor: torch.Tensor) -> TensorProperties: ...
@dataclass
class TensorStorageMetadata:
    properties: TensorProperties
    size: torch.Size
    chunks: list[ChunkStorageMetadata]
@dataclass
class BytesStorageMetadata: ...
STORAGE_TYPES = TensorStorageMetadata | BytesStorageMetadata
STATE_DICT_TYPE = dict[str, StatefulT | Any]
@dataclass
class StorageMeta:
    checkpoint_id: str | os.PathLike | None = None
    save_id: str | None = None
    load_id: str | None = None
    modules: list[str] = field(default_factory=list)
@dataclass
class Metadata:
    state_dict_metadata: dict[str, STORAGE_TYPES]
    planner_data: Any = None
    storage_data: Any = None
    storage_meta: StorageMeta | None = None
    version: str | None = None
@dataclass(frozen=True)
class MetadataIndex:
    fqn: str
    offset: torch.Size | None = None
    index: int | None = field(default=None)
    def __init__(
        self,
        fqn: str,
        offset: Sequence[int] | None = None,
        index: int | None = None,
    ) -> None: ...
__all__ = [
    'ChunkStorageMetadata',
    'TensorStorageMetadata',
    'BytesStorageMetadata',
    'Metadata',
    'MetadataIndex',
    'TensorProperties',
    'StorageMeta',
]
