# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Iterator
from typing import TypeVar
from torch.utils.data import Dataset
from torch.utils.data.distributed import DistributedSampler
T = TypeVar('T')
class ElasticDistributedSampler(DistributedSampler[T]):
    def __init__(
        self,
        dataset: Dataset[T],
        num_replicas: int | None = None,
        rank: int | None = None,
        start_index: int = 0,
    ) -> None: ...
    def __iter__(self) -> Iterator[T]: ...
    def __len__(self) -> int: ...
    start_index: int
__all__ = ['ElasticDistributedSampler']
