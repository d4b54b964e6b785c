# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, Iterator
from typing import Any, TypeVar
from torch.utils.data.datapipes._decorator import functional_datapipe
from torch.utils.data.datapipes.datapipe import IterDataPipe
_T_co = TypeVar('_T_co', covariant=True)
@functional_datapipe('map')
class MapperIterDataPipe(IterDataPipe[_T_co]):
    datapipe: IterDataPipe
    fn: Callable[..., Any]
    def __init__(
        self,
        datapipe: IterDataPipe,
        fn: Callable[..., Any],
        input_col: Any = None,
        output_col: Any = None,
    ) -> None: ...
    def _apply_fn(self, data: Any) -> Any: ...
    def __iter__(self) -> Iterator[_T_co]: ...
    def __len__(self) -> int: ...
    input_col: Any
    output_col: Any
def _collate_helper(conversion: Any, item: Any) -> Any: ...
@functional_datapipe('collate')
class CollatorIterDataPipe(MapperIterDataPipe):
    def __init__(
        self,
        datapipe: IterDataPipe,
        conversion: Callable[..., Any] | dict[str | Any, Callable[..., Any] | Any] | None = ...,
        collate_fn: Callable[..., Any] | None = None,
    ) -> None: ...
__all__ = ['CollatorIterDataPipe', 'MapperIterDataPipe']
