# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Iterator
from io import IOBase
from torch.utils.data.datapipes._decorator import functional_datapipe
from torch.utils.data.datapipes.datapipe import IterDataPipe
@functional_datapipe('read_from_stream')
class StreamReaderIterDataPipe(IterDataPipe[tuple[str, bytes]]):
    def __init__(
        self,
        datapipe: IterDataPipe[tuple[str, IOBase]],
        chunk: int | None = None,
    ) -> None: ...
    def __iter__(self) -> Iterator[tuple[str, bytes]]: ...
    datapipe: IterDataPipe[tuple[str, IOBase]]
    chunk: int | None
__all__ = ['StreamReaderIterDataPipe']
