# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.parser.chat_parsing.response_templates import ResponseTemplate, ResponseTemplateField
def _schema_types(schema: Any) -> tuple[str, ...]: ...
def _coerce(raw: str, types: tuple[str, ...]) -> Any: ...
def parse_response(
    text: str,
    response_template: dict[Any, Any] | ResponseTemplate,
    *,
    prefix: str | None = None,
    tools: list[dict[Any, Any]] | None = None,
) -> dict[Any, Any]: ...
class ResponseParser:
    def __init__(
        self,
        response_template: dict[Any, Any] | ResponseTemplate,
        prefix: str | None = None,
        *,
        tools: list[dict[Any, Any]] | None = None,
    ) -> None: ...
    @property
    def input_text(self) -> str: ...
    def _consume_prefix(self, prefix: str) -> None: ...
    def feed(self, text: str) -> list[dict[Any, Any]]: ...
    def finalize(self) -> tuple[dict[Any, Any], list[dict[Any, Any]]]: ...
    def _process(self, events: list[dict[Any, Any]], eos: bool) -> None: ...
    def _watchlist(self) -> list[tuple[str, ResponseTemplateField]]: ...
    def _scan(
        self,
        watch: list[tuple[str, ResponseTemplateField]],
        eos: bool,
    ) -> tuple[tuple[str, ResponseTemplateField, Any] | None, int]: ...
    def _can_grow(self, kind: str, field: ResponseTemplateField, m: Any) -> bool: ...
    def _accumulate(self, events: list[dict[Any, Any]], text: str) -> None: ...
    def _open_explicit(
        self,
        events: list[dict[Any, Any]],
        field: ResponseTemplateField,
        m: Any,
    ) -> None: ...
    def _close_current(
        self,
        events: list[dict[Any, Any]],
        close_start: int,
        close_end: int,
    ) -> None: ...
    def _coerce_tool_calls(self, value: Any) -> Any: ...
    def _reset_to_implicit(self) -> None: ...
    _spec: ResponseTemplate
    _tool_params: dict[str, dict[Any, Any]]
    _buffer: str
    _pos: int
    _output: dict[str, Any]
    _implicit_name: str | None
    _current: str | None
    _captures: dict[str, str]
    _body: str
    _opened: bool
    _finalized: bool
    _prefix_len: int
    _malformed_fields: set[str]
    initial_events: list[dict[Any, Any]]
