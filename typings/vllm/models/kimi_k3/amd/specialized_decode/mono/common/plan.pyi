# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
_SCALARS: tuple[type[int], type[float], type[bool], type[str], type[Enum]]
_ROOT: Path
@functools.cache
def source_digest(*paths: str) -> str: ...
def key_tuple(key: Any, sources: str) -> tuple[Any, ...]: ...
BLOCKS: int
THREADS: int
WAVES: int
LDS_BYTES: int
def first_task(bid: Any, base: Any) -> Any: ...
PAIR_BYTES: int
HEALTH_WORDS: int
def pair_layout(items: Any, align: int = ..., start: int = 0) -> dict[Any, Any]: ...
def _python_params(fn: Any) -> tuple[str, ...]: ...
@dataclass(frozen=True, slots=True)
class KernelAbi:
    names: tuple[str, ...]
    def check(self, kernel: Any, launcher: Any) -> None: ...
    def pack(self, values: dict[Any, Any]) -> list[Any]: ...
    def zeros(self) -> list[Any]: ...
class Space(Enum):
    SCRATCH = 'scratch'
    PEER = 'peer'
@dataclass(frozen=True, slots=True)
class Access:
    stage: str
    region: str
    space: Space
    kind: str
@dataclass(slots=True)
class Record:
    stages: list[str] = field(default_factory=list)
    accesses: list[Access] = field(default_factory=list)
_record: Record | None
@contextmanager
def recording() -> Any: ...
def enter_stage(name: str) -> None: ...
def _stage() -> str: ...
def note(region: str, space: Space, kind: str) -> None: ...
