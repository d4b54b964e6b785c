# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from enum import Enum
import functools
from pathlib import Path
_SCALARS: tuple[type[int], type[float], type[bool], type[str], type[Enum]]
_ATOM: Path
@functools.cache
def source_digest(*paths: str) -> str: ...
def key_tuple(key: Any, sources: str) -> tuple[Any, ...]: ...
def symbol_params(key: Any) -> dict[Any, Any]: ...
