# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Literal
from vllm.logger import _VllmLogger
from openai.types.responses import ResponseOutputItem, ResponseReasoningItem  # type: ignore[attr-defined, import-not-found, import-untyped]
from openai.types.responses.response_output_text import Logprob  # type: ignore[attr-defined, import-not-found, import-untyped]
from openai_harmony import Message  # type: ignore[import-not-found, import-untyped]
from vllm.entrypoints.openai.responses.protocol import ResponseInputOutputItem, ResponsesRequest
logger: _VllmLogger
def _parse_harmony_format_message(chat_msg: dict[Any, Any]) -> Message: ...
def _parse_chat_format_message(chat_msg: dict[Any, Any]) -> list[Message]: ...
def response_input_to_harmony(
    response_msg: ResponseInputOutputItem,
    prev_responses: list[ResponseOutputItem | ResponseReasoningItem],
) -> Message | None: ...
def response_previous_input_to_harmony(chat_msg: Any) -> list[Message]: ...
def construct_harmony_previous_input_messages(request: ResponsesRequest) -> list[Message]: ...
def _parse_browser_tool_call(
    message: Message,
    recipient: Literal['browser.search', 'browser.open', 'browser.find'],
) -> ResponseOutputItem: ...
def _parse_function_call(
    message: Message,
    recipient: str,
    incomplete: bool = False,
) -> list[ResponseOutputItem]: ...
def _parse_reasoning(message: Message) -> list[ResponseOutputItem]: ...
def _parse_final_message(
    message: Message,
    incomplete: bool = False,
    logprobs: list[Logprob] | None = None,
) -> ResponseOutputItem: ...
def _parse_mcp_recipient(recipient: str) -> tuple[str, str]: ...
def _parse_mcp_call(
    message: Message,
    recipient: str,
    incomplete: bool = False,
) -> list[ResponseOutputItem]: ...
def _parse_message_no_recipient(
    message: Message,
    incomplete: bool = False,
    logprobs: list[Logprob] | None = None,
) -> list[ResponseOutputItem]: ...
def harmony_to_response_output(
    message: Message,
    function_tool_names: frozenset[str],
    incomplete: bool = False,
    logprobs: list[Logprob] | None = None,
) -> list[ResponseOutputItem]: ...
