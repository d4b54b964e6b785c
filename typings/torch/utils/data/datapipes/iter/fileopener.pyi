# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Iterable, Iterator
from io import IOBase
from torch.utils.data.datapipes._decorator import functional_datapipe
from torch.utils.data.datapipes.datapipe import IterDataPipe
@functional_datapipe('open_files')
class FileOpenerIterDataPipe(IterDataPipe[tuple[str, IOBase]]):
    def __init__(
        self,
        datapipe: Iterable[str],
        mode: str = 'r',
        encoding: str | None = None,
        length: int = -1,
    ) -> None: ...
    def __iter__(self) -> Iterator[tuple[str, IOBase]]: ...
    def __len__(self) -> int: ...
    datapipe: Iterable[str]
    mode: str
    encoding: str | None
    length: int
__all__ = ['FileOpenerIterDataPipe']
