# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from typing import Any
import random
from collections.abc import Iterator
from typing import TypeVar
from torch.utils.data.datapipes.datapipe import IterDataPipe, MapDataPipe
_T_co = TypeVar('_T_co', covariant=True)
class ShufflerIterDataPipe(IterDataPipe[_T_co]):
    datapipe: MapDataPipe[_T_co]
    _enabled: bool
    _seed: int | None
    _rng: random.Random
    def __init__(
        self,
        datapipe: MapDataPipe[_T_co],
        *,
        indices: list[Any] | None = None,
    ) -> None: ...
    def set_shuffle(self, shuffle: Any = True) -> Self: ...
    def set_seed(self, seed: int) -> Self: ...
    def __iter__(self) -> Iterator[_T_co]: ...
    def reset(self) -> None: ...
    def __len__(self) -> int: ...
    def __getstate__(self) -> Any: ...
    def __setstate__(self, state: Any) -> None: ...
    indices: list[int | Any] | list[Any]
    _shuffled_indices: list[Any]
    _valid_iterator_id: Any
__all__ = ['ShufflerIterDataPipe']
