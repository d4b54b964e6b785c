# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, TypeVar
from torch.utils.data.datapipes._decorator import functional_datapipe
from torch.utils.data.datapipes.datapipe import MapDataPipe
_T_co = TypeVar('_T_co', covariant=True)
@functional_datapipe('concat')
class ConcaterMapDataPipe(MapDataPipe):
    datapipes: tuple[MapDataPipe]
    def __init__(self, *datapipes: MapDataPipe) -> None: ...
    def __getitem__(self, index: Any) -> _T_co: ...  # type: ignore[type-var]
    def __len__(self) -> int: ...
@functional_datapipe('zip')
class ZipperMapDataPipe(MapDataPipe[tuple[_T_co, ...]]):
    datapipes: tuple[MapDataPipe[_T_co], ...]
    def __init__(self, *datapipes: MapDataPipe[_T_co]) -> None: ...
    def __getitem__(self, index: Any) -> tuple[_T_co, ...]: ...
    def __len__(self) -> int: ...
__all__ = ['ConcaterMapDataPipe', 'ZipperMapDataPipe']
