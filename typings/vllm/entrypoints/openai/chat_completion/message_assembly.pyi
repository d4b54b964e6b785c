# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from openai_harmony import Message as HarmonyMessage  # type: ignore[import-not-found, import-untyped]
from vllm.entrypoints.generate.base.protocol import FunctionCall, ToolCall
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.parser.abstract_parser import Parser
logger: _VllmLogger
class ChatMessageFields(NamedTuple):
    reasoning: str | None
    content: str | None
    tool_calls: list[ToolCall]
def assemble_chat_message_fields(
    request: ChatCompletionRequest,
    reasoning: str | None,
    content: str | None,
    tool_calls: list[FunctionCall] | None,
    *,
    enable_auto_tools: bool,
    parser_cls: type[Parser] | None,
) -> ChatMessageFields: ...
def keeps_tool_calls(
    request: ChatCompletionRequest,
    *,
    enable_auto_tools: bool,
    parser_cls: type[Parser] | None,
) -> bool: ...
def _forces_tool_calls(request: ChatCompletionRequest) -> bool: ...
def get_chat_response_role(request: ChatCompletionRequest, response_role: str) -> str: ...
def get_echo_content(messages: Sequence[Mapping[str, Any] | HarmonyMessage], role: str) -> str: ...
def _part_text(part: str | Mapping[str, Any]) -> str | None: ...
def _to_tool_calls(
    tool_calls: list[FunctionCall] | None,
    request: ChatCompletionRequest,
) -> list[ToolCall]: ...
