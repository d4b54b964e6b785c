# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from dataclasses import dataclass
from typing import Any
logger: Logger
@dataclass(slots=True)
class ResponseTemplateField:
    name: str
    open_re: Any
    open_literals: list[str] | None
    open_literal_can_extend: bool
    close_re: Any
    close_literals: list[str] | None
    close_literal_can_extend: bool
    content: str
    content_args: dict[Any, Any]
    repeats: bool
    join: str | None
    optional: bool
    transform: Any
    transform_each: bool
@dataclass(slots=True)
class ResponseTemplate:
    defaults: dict[Any, Any]
    fields: dict[str, ResponseTemplateField]
    start_anchor_re: Any
    implicit: str | None = None
    start_anchor_literals: list[str] | None = None
    def truncate_past_last_anchor(self, text: str) -> str: ...
def _compile_anchor(
    scope: str,
    field: dict[Any, Any],
    literal_key: str,
    pattern_key: str,
) -> tuple[Any, list[str] | None, bool]: ...
def _validate_template_shape(spec: dict[Any, Any]) -> None: ...
def _build_field(name: str, field: dict[Any, Any]) -> ResponseTemplateField: ...
def load_response_template(spec: dict[Any, Any] | ResponseTemplate) -> ResponseTemplate: ...
__all__ = ['ResponseTemplate', 'ResponseTemplateField', 'load_response_template']
