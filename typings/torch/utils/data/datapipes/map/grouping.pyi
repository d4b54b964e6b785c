# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, TypeVar
from torch.utils.data.datapipes._decorator import functional_datapipe
from torch.utils.data.datapipes.datapipe import DataChunk, MapDataPipe
_T = TypeVar('_T')
@functional_datapipe('batch')
class BatcherMapDataPipe(MapDataPipe[DataChunk]):
    datapipe: MapDataPipe
    batch_size: int
    drop_last: bool
    def __init__(
        self,
        datapipe: MapDataPipe[_T],
        batch_size: int,
        drop_last: bool = False,
        wrapper_class: type[DataChunk] = ...,
    ) -> None: ...
    def __getitem__(self, index: Any) -> DataChunk: ...
    def __len__(self) -> int: ...
    wrapper_class: type[DataChunk[Any]]
__all__ = ['BatcherMapDataPipe']
