# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from enum import Enum
from typing_extensions import Self
class Ctype(Enum):
    UINT = 'u'
    INT = 'i'
    FLOAT = 'f'
    CSTR = 'cstr'
    def numpy(self, size: int) -> str: ...
class Field(int):
    ctype: Ctype
    def __new__(cls, id: int, ctype: Ctype) -> Self: ...
    @property
    def id(self) -> int: ...
    @property
    def string(self) -> bool: ...
    def __repr__(self) -> str: ...
