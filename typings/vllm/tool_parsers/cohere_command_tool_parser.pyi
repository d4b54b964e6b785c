# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import ClassVar
from vllm.tool_parsers import ToolParser
class BaseCohereCommandToolParser(ToolParser):
    melody_preset: ClassVar[str]
class CohereCommand3ToolParser(BaseCohereCommandToolParser):
    melody_preset: ClassVar[str] = ...
class CohereCommand4ToolParser(BaseCohereCommandToolParser):
    melody_preset: ClassVar[str] = ...
