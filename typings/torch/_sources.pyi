# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import ast
import functools
from typing import Any, NamedTuple
from torch._C._jit_tree_views import SourceRangeFactory
def get_source_lines_and_file(
    obj: Any,
    error_msg: str | None = None,
) -> tuple[list[str], int, str | None]: ...
def normalize_source_lines(sourcelines: list[str]) -> list[str]: ...
class SourceContext(SourceRangeFactory):
    def __init__(
        self,
        source: Any,
        filename: Any,
        file_lineno: Any,
        leading_whitespace_len: Any,
        uses_true_division: Any = True,
        funcname: Any = None,
    ) -> None: ...
    uses_true_division: Any
    filename: Any
    funcname: Any
@functools.cache
def make_source_context(*args: Any) -> SourceContext: ...
def fake_range() -> Any: ...
class ParsedDef(NamedTuple):
    ast: ast.Module
    ctx: SourceContext
    source: str
    filename: str | None
    file_lineno: int
def parse_def(fn: Any) -> ParsedDef: ...
