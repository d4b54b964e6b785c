# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum
class Space(Enum):
    SCRATCH = 'scratch'
    PEER = 'peer'
@dataclass(frozen=True)
class Access:
    stage: str
    region: str
    space: Space
    kind: str
@dataclass
class Record:
    stages: list[str] = field(default_factory=list)
    accesses: list[Access] = field(default_factory=list)
    unnamed: list[tuple[str, str]] = field(default_factory=list)
_record: Record | None
@contextmanager
def recording() -> Any: ...
def enter_stage(name: str) -> None: ...
def _stage() -> str: ...
def note(region: str, space: Space, kind: str) -> None: ...
def note_unnamed(kind: str) -> None: ...
