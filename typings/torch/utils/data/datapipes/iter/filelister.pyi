# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Iterator, Sequence
from torch.utils.data.datapipes._decorator import functional_datapipe
from torch.utils.data.datapipes.datapipe import IterDataPipe
@functional_datapipe('list_files')
class FileListerIterDataPipe(IterDataPipe[str]):
    def __init__(
        self,
        root: str | Sequence[str] | IterDataPipe = '.',
        masks: str | list[str] = '',
        *,
        recursive: bool = False,
        abspath: bool = False,
        non_deterministic: bool = False,
        length: int = -1,
    ) -> None: ...
    def __iter__(self) -> Iterator[str]: ...
    def __len__(self) -> int: ...
    datapipe: IterDataPipe[Any]
    masks: str | list[str]
    recursive: bool
    abspath: bool
    non_deterministic: bool
    length: int
__all__ = ['FileListerIterDataPipe']
