# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.utils.data.datapipes._typing import _IterDataPipeMeta
from typing import Any
from enum import IntEnum
from typing import NoReturn
from torch.utils.data.datapipes._decorator import functional_datapipe
from torch.utils.data.datapipes.datapipe import IterDataPipe
class SHARDING_PRIORITIES(IntEnum):
    DEFAULT = 1
    DISTRIBUTED = 2
    MULTIPROCESSING = 3
class _ShardingIterDataPipe(IterDataPipe, metaclass=_IterDataPipeMeta):
    def apply_sharding(
        self,
        num_of_instances: int,
        instance_id: int,
        sharding_group: SHARDING_PRIORITIES,
    ) -> NoReturn: ...
@functional_datapipe('sharding_filter')
class ShardingFilterIterDataPipe(_ShardingIterDataPipe):
    def __init__(
        self,
        source_datapipe: IterDataPipe,
        sharding_group_filter: Any = None,
    ) -> None: ...
    def apply_sharding(  # type: ignore[override]
        self,
        num_of_instances: Any,
        instance_id: Any,
        sharding_group: Any = ...,
    ) -> None: ...
    def _update_num_of_instances(self) -> None: ...
    def __iter__(self) -> Any: ...
    def __len__(self) -> int: ...
    source_datapipe: IterDataPipe[Any]
    sharding_group_filter: Any
    groups: dict[int, tuple[int, int]]
    num_of_instances: int
    instance_id: int
__all__ = ['SHARDING_PRIORITIES', 'ShardingFilterIterDataPipe']
