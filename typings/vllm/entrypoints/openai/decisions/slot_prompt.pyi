# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
SYSTEM_PROMPT: str
_NOT_ONE_TOKEN: frozenset[str]
_PAIRS: tuple[str, ...]
SLOT_LABELS: tuple[str, ...]
DEFAULT_INSTRUCTIONS: dict[str, str]
NOUL_DEFAULTS: dict[str, str]
PREFIX_MARK: str
def render_state(value: Any, strip: bool = False) -> str: ...
def render_suffix(type_name: str, instructions: Any, criteria: Any) -> str: ...
