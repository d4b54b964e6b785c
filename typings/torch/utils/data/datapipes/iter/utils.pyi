# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Iterable, Iterator
from typing import TypeVar
from torch.utils.data.datapipes.datapipe import IterDataPipe
_T = TypeVar('_T')
class IterableWrapperIterDataPipe(IterDataPipe[_T]):
    def __init__(self, iterable: Iterable[_T], deepcopy: bool = True) -> None: ...
    def __iter__(self) -> Iterator[_T]: ...
    def __len__(self) -> int: ...
    iterable: Iterable[_T]
    deepcopy: bool
__all__ = ['IterableWrapperIterDataPipe']
