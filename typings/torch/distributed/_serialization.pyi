# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from io import BufferedIOBase
from typing import Any
import torch
from torch.serialization import MAP_LOCATION
@dataclass
class _Entry:
    key: str
    is_storage: bool
    length: int
class _PseudoZipFile:
    def __init__(self) -> None: ...
    def write_record(self, key: str, data: object, length: int) -> None: ...
    def write_to(self, f: BufferedIOBase) -> None: ...
    def read_from(self, f: BufferedIOBase) -> None: ...
    def has_record(self, key: str) -> bool: ...
    def get_record(self, key: str) -> object: ...
    def get_storage_from_record(self, key: str, _length: int, _type: int) -> torch.Tensor: ...
    def serialization_id(self) -> str: ...
    records: dict[str, tuple[object, int]]
def _streaming_save(
    obj: object,
    f: BufferedIOBase,
    pickle_module: Any = ...,
    pickle_protocol: int = ...,
) -> None: ...
def _streaming_load(
    f: BufferedIOBase,
    map_location: MAP_LOCATION = None,
    pickle_module: Any = None,
    *,
    weights_only: bool = True,
    **pickle_load_args: Any,
) -> object: ...
__all__ = []
