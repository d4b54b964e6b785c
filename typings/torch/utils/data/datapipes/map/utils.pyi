# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar
from torch.utils.data.datapipes.datapipe import MapDataPipe
_T = TypeVar('_T')
class SequenceWrapperMapDataPipe(MapDataPipe[_T]):
    sequence: Sequence[_T] | Mapping[Any, _T]
    def __init__(
        self,
        sequence: Sequence[_T] | Mapping[Any, _T],
        deepcopy: bool = True,
    ) -> None: ...
    def __getitem__(self, index: int) -> _T: ...
    def __len__(self) -> int: ...
__all__ = ['SequenceWrapperMapDataPipe']
