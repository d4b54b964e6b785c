# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Sequence
from typing import Any, Protocol, TypeVar
from vllm.entrypoints.generate.base.protocol import DeltaMessage, ExtractedToolCallInformation
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool, ToolParser
logger: _VllmLogger
def dump_args(args: None | dict[str, Any] | str) -> str | None: ...
class _FunctionCallCtor(Protocol):
    def __init__(self, *, name: str, arguments: str | None) -> None: ...
FuncT = TypeVar('FuncT', bound=_FunctionCallCtor)
class Granite4ToolParser(ToolParser):
    def __init__(self, tokenizer: TokenizerLike, tools: list[Tool] | None = None) -> None: ...
    def adjust_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    def _collect_results(
        self,
        text_segments: list[str],
        tc_segments: list[str],
        cls: type[FuncT],
    ) -> tuple[str, list[FuncT]]: ...
    def extract_tool_calls(
        self,
        model_output: str,
        request: ChatCompletionRequest,
    ) -> ExtractedToolCallInformation: ...
    def _tool_extraction_step(self, delta_text: str) -> tuple[bool, str, str]: ...
    def extract_tool_calls_streaming(
        self,
        previous_text: str,
        current_text: str,
        delta_text: str,
        previous_token_ids: Sequence[int],
        current_token_ids: Sequence[int],
        delta_token_ids: Sequence[int],
        request: ChatCompletionRequest,
    ) -> DeltaMessage | None: ...
    prev_tool_call_arr: list[dict[Any, Any]]
    current_tool_id: int
    look_ahead: str
    in_tc: bool
    tc_start: str
    tc_end: str
    start_regex: Any
    end_regex: Any
    start_in_tc: bool
