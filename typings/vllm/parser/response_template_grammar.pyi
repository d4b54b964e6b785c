# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from functools import lru_cache
from typing import Any
import regex as re  # type: ignore[import-not-found, import-untyped]
from re import _parser  # type: ignore[attr-defined]
from vllm.parser.chat_parsing.response_templates import ResponseTemplate, ResponseTemplateField
_sre_parse = _parser
_REGEX_META: Any
_LITERAL_ESCAPES: dict[str, str]
_START: str
_AHEAD: str
_MAX_LITERALS: int
_SEPARATOR: dict[str, str]
_ANY_TEXT: dict[str, str]
_BLANKS: dict[str, str]
_ANNOTATIONS: frozenset[str]
_OBJECT_KEYWORDS: frozenset[str]
_JSON_SYNTAX: frozenset[str]
_TEXT_PIECE: tuple[str, str, bool]
_JSON_PIECE: tuple[str, str, bool]
_REPEATS: tuple[Any, ...]
_CATEGORIES: dict[Any, str]
_HOST_LABEL: str
_DATE: str
_TIME: str
_OCTET: str
_ATOM: str
_URI_CHARS: str
_ESCAPED: str
_PATH: str
_QUERY: str
_STRING_FORMATS: dict[str, str]
def _split_group(pattern: str, name: str) -> tuple[str, str, str] | None: ...
def _literals(
    pattern: str,
    *,
    message_start: bool = False,
    lookahead: bool = False,
) -> list[str] | None: ...
def _alternatives(pattern: str, index: int) -> tuple[list[str] | None, int]: ...
def _concatenation(pattern: str, index: int) -> tuple[list[str] | None, int]: ...
def _openers(
    field: ResponseTemplateField,
    message_start: list[str] | None = None,
) -> list[str] | None: ...
def _continuing(
    literals: list[str] | None,
    anchors: list[str] | None,
    opener: re.Pattern,
) -> list[str] | None: ...
def _escape(text: str) -> str: ...
def _call_opener(
    opener: tuple[str, str, str],
    name: str,
    message_start: list[str] | None,
) -> str: ...
def _other_names(pattern: str, names: list[str]) -> str | None: ...
def _thinking_format(
    thinking: ResponseTemplateField,
    message_start: list[str] | None,
    nonempty: bool = False,
) -> dict[str, Any] | None: ...
def _nonempty_start(closers: list[str]) -> dict[str, Any]: ...
def _class_escape(char: str) -> str: ...
def message_start_anchors(template: ResponseTemplate) -> list[str]: ...
def _closers(field: ResponseTemplateField) -> list[str] | None: ...
@lru_cache(maxsize=512)
def _endings(literals: tuple[str, ...]) -> str: ...
def _literal_piece(literals: list[str], before: str = '') -> tuple[str, str, bool]: ...
@lru_cache(maxsize=512)
def _spells_closer(
    closers: tuple[str, ...],
    pieces: tuple[tuple[str, str, bool], ...],
    *,
    repeats: bool = False,
) -> bool: ...
def _const_strings(values: list[str]) -> dict[str, Any]: ...
def _sequence(*elements: dict[str, Any]) -> dict[str, Any]: ...
def _one_of(formats: list[dict[str, Any]]) -> dict[str, Any]: ...
def _optional(content: dict[str, Any]) -> dict[str, Any]: ...
def _tag(begin: str, content: dict[str, Any], end: str | list[str]) -> dict[str, Any]: ...
def _json_value_schema(schema: Any, parameters: dict[str, Any]) -> dict[str, Any]: ...
def _string_choices(schema: Any) -> list[str] | None: ...
def _typed_by_parser(schema: Any) -> bool: ...
def _text_format(schema: Any, excludes: list[str]) -> dict[str, Any] | None: ...
def _string_regex(schema: dict[str, Any], excludes: list[str]) -> dict[str, Any] | None: ...
def _may_write(pattern: str, chars: set[str]) -> bool: ...
def _in_class(items: list[tuple[Any, Any]], char: str) -> bool: ...
@lru_cache(maxsize=512)
def _regex_compiles(pattern: str) -> bool: ...
def _value_format(
    schema: Any,
    parameters: dict[str, Any],
    json_values: bool,
    closers: list[str],
) -> dict[str, Any] | None: ...
def _json_format(schema: Any, closers: list[str]) -> dict[str, Any] | None: ...
@lru_cache(maxsize=512)
def _json_compiles(schema: str) -> bool: ...
def _xml_arguments_format(
    content_args: dict[str, Any],
    parameters: dict[str, Any],
    *,
    strict: bool,
    closers: list[str],
    sorted_arguments: bool,
) -> dict[str, Any] | None: ...
def _arguments_format(
    field: ResponseTemplateField,
    parameters: dict[str, Any],
    *,
    strict: bool,
    sorted_arguments: bool = False,
) -> dict[str, Any] | None: ...
def _names_function_by_opener(field: ResponseTemplateField) -> bool: ...
def _reply_format(
    answer: ResponseTemplateField,
    message_start: list[str] | None,
    content: dict[str, Any] | None,
) -> dict[str, Any] | None: ...
def _answer_text(
    closers: list[str],
    content: dict[str, Any] | None = None,
) -> list[dict[str, Any]]: ...
def answer_rest_structural_tag(answer: ResponseTemplateField) -> dict[str, Any] | None: ...
def tool_call_structural_tag(
    field: ResponseTemplateField | None,
    functions: list[dict[str, Any]],
    *,
    parallel_tool_calls: bool,
    thinking: ResponseTemplateField | None = None,
    answer: ResponseTemplateField | None = None,
    answer_format: dict[str, Any] | None = None,
    message_start: list[str] | None = None,
    requires_reasoning: bool = False,
    sorted_arguments: bool = False,
    strict_arguments: bool = False,
) -> dict[str, Any] | None: ...
def _structural_tag(
    output: Callable[[list[str] | None], list[dict[str, Any]] | None],
    thinking: ResponseTemplateField | None,
    message_start: list[str] | None,
    requires_reasoning: bool = False,
) -> dict[str, Any] | None: ...
