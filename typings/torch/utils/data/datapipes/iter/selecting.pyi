# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Callable, Iterator
from typing import TypeVar
from torch.utils.data.datapipes._decorator import functional_datapipe
from torch.utils.data.datapipes.datapipe import IterDataPipe
_T = TypeVar('_T')
_T_co = TypeVar('_T_co', covariant=True)
@functional_datapipe('filter')
class FilterIterDataPipe(IterDataPipe[_T_co]):
    datapipe: IterDataPipe[_T_co]
    filter_fn: Callable[..., Any]
    def __init__(
        self,
        datapipe: IterDataPipe[_T_co],
        filter_fn: Callable[..., Any],
        input_col: Any = None,
    ) -> None: ...
    def _apply_filter_fn(self, data: Any) -> bool: ...
    def __iter__(self) -> Iterator[_T_co]: ...
    def _returnIfTrue(self, data: _T) -> tuple[bool, _T]: ...
    input_col: Any
__all__ = ['FilterIterDataPipe']
