# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from typing import Any
import random
from collections.abc import Iterator
from typing import TypeVar
from torch.utils.data.datapipes._decorator import functional_datapipe
from torch.utils.data.datapipes.datapipe import IterDataPipe
from torch.utils.data.sampler import Sampler
_T_co = TypeVar('_T_co', covariant=True)
class SamplerIterDataPipe(IterDataPipe[_T_co]):
    datapipe: IterDataPipe
    sampler: Sampler
    def __init__(
        self,
        datapipe: IterDataPipe,
        sampler: type[Sampler] = ...,
        sampler_args: tuple[Any, ...] | None = None,
        sampler_kwargs: dict[Any, Any] | None = None,
    ) -> None: ...
    def __iter__(self) -> Iterator[_T_co]: ...
    def __len__(self) -> int: ...
    sampler_args: tuple[Any, ...]
    sampler_kwargs: dict[Any, Any]
@functional_datapipe('shuffle')
class ShufflerIterDataPipe(IterDataPipe[_T_co]):
    datapipe: IterDataPipe[_T_co]
    buffer_size: int
    _buffer: list[_T_co]
    _enabled: bool
    _seed: int | None
    _rng: random.Random
    def __init__(
        self,
        datapipe: IterDataPipe[_T_co],
        *,
        buffer_size: int = 10000,
        unbatch_level: int = 0,
    ) -> None: ...
    def set_shuffle(self, shuffle: Any = True) -> Self: ...
    def set_seed(self, seed: int) -> Self: ...
    def __iter__(self) -> Iterator[_T_co]: ...
    def __len__(self) -> int: ...
    def reset(self) -> None: ...
    def __getstate__(self) -> Any: ...
    def __setstate__(self, state: Any) -> None: ...
    def __del__(self) -> None: ...
    _valid_iterator_id: Any
__all__ = ['SamplerIterDataPipe', 'ShufflerIterDataPipe']
