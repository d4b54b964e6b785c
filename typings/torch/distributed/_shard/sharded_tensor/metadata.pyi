# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import dtype as _torch_dtype, layout as _torch_layout
from typing import Any
_any_value: Any
from dataclasses import dataclass, field
from enum import Enum
import torch
from torch.distributed._shard.metadata import ShardMetadata as ShardMetadata
class MEM_FORMAT_ENCODING(Enum):
    TORCH_CONTIGUOUS_FORMAT = 0
    TORCH_CHANNELS_LAST = 1
    TORCH_PRESERVE_FORMAT = 2
@dataclass
class TensorProperties:
    dtype: torch.dtype = field(default=_any_value)
    layout: torch.layout = field(default=torch.strided)
    requires_grad: bool = False
    memory_format: torch.memory_format = field(default=torch.contiguous_format)
    pin_memory: bool = False
    def __getstate__(self) -> tuple[_torch_dtype, _torch_layout, bool, Any, bool]: ...
    def __setstate__(self, state: Any) -> None: ...
    @staticmethod
    def create_from_tensor(tensor: torch.Tensor) -> TensorProperties: ...
@dataclass
class ShardedTensorMetadata:
    shards_metadata: list[ShardMetadata] = field(default_factory=list)
    size: torch.Size = field(default=_any_value)
    tensor_properties: TensorProperties = field(default_factory=TensorProperties)
