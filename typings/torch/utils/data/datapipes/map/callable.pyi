# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Callable
from typing import TypeVar
from torch.utils.data.datapipes._decorator import functional_datapipe
from torch.utils.data.datapipes.datapipe import MapDataPipe
_T_co = TypeVar('_T_co', covariant=True)
def default_fn(data: Any) -> Any: ...
@functional_datapipe('map')
class MapperMapDataPipe(MapDataPipe[_T_co]):
    datapipe: MapDataPipe
    fn: Callable[..., Any]
    def __init__(self, datapipe: MapDataPipe, fn: Callable[..., Any] = ...) -> None: ...
    def __len__(self) -> int: ...
    def __getitem__(self, index: Any) -> _T_co: ...
__all__ = ['MapperMapDataPipe', 'default_fn']
