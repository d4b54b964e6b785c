# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import enum
from typing import Literal
ToolStrictLevelName = Literal['auto', 'function', 'parameter']
class ToolStrictLevel(enum.IntEnum):
    AUTO = 0
    FUNCTION = 1
    PARAMETER = 2
    @classmethod
    def from_name(cls, name: str) -> ToolStrictLevel: ...
