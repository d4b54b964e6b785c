# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol
END_OF_TEXT: str
MESSAGE_USER: str
MESSAGE_MODEL: str
MESSAGE_SYSTEM: str
MESSAGE_TOOL: str
CONTENT_TEXT: str
CONTENT_IMAGE: str
CONTENT_MODEL_END_SAMPLING: str
CONTENT_THINKING: str
CONTENT_AUDIO_INPUT: str
CONTENT_TOOL_ERROR: str
CONTENT_XML: str
CONTENT_INVOKE_TOOL_JSON: str
CONTENT_INVOKE_TOOL_TEXT: str
END_MESSAGE: str
AUDIO_END: str
ROLE_MESSAGE_TOKENS: dict[str, str]
SPECIAL_TOKEN_SPELLINGS: dict[str, tuple[str, ...]]
OPTIONAL_SPECIAL_TOKENS: frozenset[str]
_CONTENT_KIND_TOKENS: dict[str, str]
class InklingTextTokenizer(Protocol):
    def encode_text(self, text: str) -> list[int]: ...
    def encode_special(self, token: str) -> int: ...
_IMAGE_PART_TYPES: frozenset[str]
_AUDIO_PART_TYPES: frozenset[str]
DEFAULT_REASONING_EFFORT: float
_MAX_REASONING_EFFORT: float
def render_inkling_messages(
    messages: Sequence[Mapping[str, Any]],
    tokenizer: InklingTextTokenizer,
    *,
    add_generation_prompt: bool = True,
    tools: Sequence[Mapping[str, Any]] | None = None,
    reasoning_effort: float | None = None,
) -> list[int]: ...
def _collect_tools(
    messages: Sequence[Mapping[str, Any]],
    tools: Sequence[Mapping[str, Any]] | None,
) -> list[Mapping[str, Any]]: ...
def _append_reasoning_effort(
    input_ids: list[int],
    tokenizer: InklingTextTokenizer,
    reasoning_effort: float,
) -> None: ...
def _thinking_effort_text(reasoning_effort: Any) -> str: ...
def _append_message(
    input_ids: list[int],
    tokenizer: InklingTextTokenizer,
    role: str,
    kind: str,
    text: str,
    *,
    author_name: str | None = None,
) -> None: ...
def _iter_render_parts(content: Any) -> Iterator[tuple[str, str]]: ...
def _flatten_text_content(content: Any) -> str: ...
def _expect_role(message: Mapping[str, Any]) -> str: ...
def _as_mapping(value: Any) -> Mapping[str, Any]: ...
def _canonical_json(value: Any) -> str: ...
def _sort_json(value: Any) -> Any: ...
def _tool_declare_json(tools: Sequence[Mapping[str, Any]]) -> str: ...
def _tool_call_name_and_args(tool_call_value: Any) -> tuple[str, Mapping[str, Any]]: ...
def _tool_call_json(name: str, args: Mapping[str, Any]) -> str: ...
def render_inkling2_messages(
    messages: Sequence[Mapping[str, Any]],
    tokenizer: InklingTextTokenizer,
    *,
    tools: Sequence[Mapping[str, Any]] | None = None,
    tool_choice: Any = None,
    parallel_tool_calls: bool = True,
    reasoning_effort: float = ...,
    continue_final_message: bool = False,
) -> list[int]: ...
def _assistant_reasoning(message: Mapping[str, Any]) -> Any: ...
def continuation_prefix(message: Mapping[str, Any]) -> str | None: ...
def _inkling2_blocks(
    message: Mapping[str, Any],
    role: str,
    tool_call_id_to_name: dict[str, str],
) -> list[tuple[str, str, str | None]]: ...
@dataclass(frozen=True)
class _NamedToolChoice:
    name: str
def _inkling2_tool_choice(tool_choice: Any) -> str | _NamedToolChoice: ...
def _inkling2_tool_choice_instruction(
    choice: str | _NamedToolChoice,
    parallel_tool_calls: bool,
) -> str | None: ...
def _with_appended_text(message: Mapping[str, Any], text: str) -> dict[str, Any]: ...
def _iter_inkling2_parts(content: Any) -> Iterator[tuple[str, str]]: ...
def _inkling2_effort_text(reasoning_effort: float) -> str: ...
def _inkling2_tool_declare_json(tools: Sequence[Mapping[str, Any]]) -> str: ...
def _tml_json_loads(text: str) -> Any: ...
def _tml_json_dumps(value: Any, *, legacy_floats: bool = True, sort_keys: bool = True) -> str: ...
