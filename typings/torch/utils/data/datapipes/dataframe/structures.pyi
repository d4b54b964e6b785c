# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Iterator
from typing import Any
from torch.utils.data.datapipes.datapipe import DataChunk
class DataChunkDF(DataChunk):
    def __iter__(self) -> Iterator[Any]: ...
    def __len__(self) -> int: ...
__all__ = ['DataChunkDF']
