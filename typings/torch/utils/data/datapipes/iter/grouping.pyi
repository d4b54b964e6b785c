# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, NoReturn, TypeVar
from torch.utils.data.datapipes._decorator import functional_datapipe
from torch.utils.data.datapipes.datapipe import DataChunk, IterDataPipe
_T_co = TypeVar('_T_co', covariant=True)
def __getattr__(name: str) -> NoReturn: ...
@functional_datapipe('batch')
class BatcherIterDataPipe(IterDataPipe[DataChunk]):
    datapipe: IterDataPipe
    batch_size: int
    drop_last: bool
    def __init__(
        self,
        datapipe: IterDataPipe,
        batch_size: int,
        drop_last: bool = False,
        wrapper_class: type[DataChunk] = ...,
    ) -> None: ...
    def __iter__(self) -> Iterator[DataChunk]: ...
    def __len__(self) -> int: ...
    wrapper_class: type[DataChunk[Any]]
@functional_datapipe('unbatch')
class UnBatcherIterDataPipe(IterDataPipe):
    def __init__(self, datapipe: IterDataPipe, unbatch_level: int = 1) -> None: ...
    def __iter__(self) -> Any: ...
    def _dive(self, element: Any, unbatch_level: Any) -> Any: ...
    datapipe: IterDataPipe[Any]
    unbatch_level: int
@functional_datapipe('groupby')
class GrouperIterDataPipe(IterDataPipe[DataChunk]):
    def __init__(
        self,
        datapipe: IterDataPipe[_T_co],
        group_key_fn: Callable[[_T_co], Any],
        *,
        keep_key: bool = False,
        buffer_size: int = 10000,
        group_size: int | None = None,
        guaranteed_group_size: int | None = None,
        drop_remaining: bool = False,
    ) -> None: ...
    def _remove_biggest_key(self) -> Any: ...
    def __iter__(self) -> Any: ...
    def reset(self) -> None: ...
    def __getstate__(self) -> Any: ...
    def __setstate__(self, state: Any) -> None: ...
    def __del__(self) -> None: ...
    datapipe: IterDataPipe[Any]
    group_key_fn: Callable[[Any], Any]
    keep_key: bool
    max_buffer_size: int
    buffer_elements: defaultdict[Any, list[Any]]
    curr_buffer_size: int
    group_size: int | None
    guaranteed_group_size: int | None
    drop_remaining: bool
    wrapper_class: type[DataChunk]
    _valid_iterator_id: Any
__all__ = ['BatcherIterDataPipe', 'GrouperIterDataPipe', 'UnBatcherIterDataPipe']
