# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass, field
@dataclass(slots=True)
class MultiModelKeys:
    language_model: list[str] = field(default_factory=list)
    connector: list[str] = field(default_factory=list)
    tower_model: list[str] = field(default_factory=list)
    generator: list[str] = field(default_factory=list)
    @staticmethod
    def from_string_field(
        language_model: str | list[str] | None = None,
        connector: str | list[str] | None = None,
        tower_model: str | list[str] | None = None,
        generator: str | list[str] | None = None,
        **kwargs: Any,
    ) -> MultiModelKeys: ...
