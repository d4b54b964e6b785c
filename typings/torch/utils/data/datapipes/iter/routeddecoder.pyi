# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, Iterable, Iterator
from io import BufferedIOBase
from typing import Any
from torch.utils.data.datapipes._decorator import functional_datapipe
from torch.utils.data.datapipes.datapipe import IterDataPipe
from torch.utils.data.datapipes.utils.decoder import Decoder
@functional_datapipe('routed_decode')
class RoutedDecoderIterDataPipe(IterDataPipe[tuple[str, Any]]):
    def __init__(
        self,
        datapipe: Iterable[tuple[str, BufferedIOBase]],
        *handlers: Callable[..., Any],
        key_fn: Callable[..., Any] = ...,
    ) -> None: ...
    def add_handler(self, *handler: Callable[..., Any]) -> None: ...
    def __iter__(self) -> Iterator[tuple[str, Any]]: ...
    def __len__(self) -> int: ...
    datapipe: Iterable[tuple[str, BufferedIOBase]]
    decoder: Decoder
__all__ = ['RoutedDecoderIterDataPipe']
