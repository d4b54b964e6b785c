# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any
from openai.types.responses.function_tool import FunctionTool  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.entrypoints.generate.base.protocol import DeltaMessage, ExtractedToolCallInformation
from vllm.entrypoints.openai.chat_completion.protocol import (
    ChatCompletionRequest,
    ChatCompletionToolsParam,
)
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.tool_strict_level import ToolStrictLevel
from vllm.tool_parsers.utils import Tool as Tool
logger: _VllmLogger
class ToolParser:
    supports_required_and_named: bool = True
    structural_tag_model: str | None = None
    default_tool_strict_level: ToolStrictLevel = ...
    engine_based_streaming: bool = False
    def __init_subclass__(cls, **kwargs: Any) -> None: ...
    def __init__(self, tokenizer: TokenizerLike, tools: list[Tool] | None = None) -> None: ...
    def get_remaining_unstreamed_args(self) -> str: ...
    @cached_property
    def vocab(self) -> dict[str, int]: ...
    def adjust_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    def get_structural_tag(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
        *,
        reasoning: bool = False,
        strict_level: ToolStrictLevel = ...,
    ) -> Any: ...
    def extract_tool_calls(
        self,
        model_output: str,
        request: ChatCompletionRequest,
    ) -> ExtractedToolCallInformation: ...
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
    current_tool_name_sent: bool
    streamed_args_for_tool: list[str]
    model_tokenizer: TokenizerLike
    tools: list[ChatCompletionToolsParam | FunctionTool]
class ToolParserManager:
    tool_parsers: dict[str, type[ToolParser]] = {}
    lazy_parsers: dict[str, tuple[str, str]] = {}
    @classmethod
    def get_tool_parser(cls, name: str) -> type[ToolParser]: ...
    @classmethod
    def _load_lazy_parser(cls, name: str) -> type[ToolParser]: ...
    @classmethod
    def _register_module(
        cls,
        module: type[ToolParser],
        module_name: str | list[str] | None = None,
        force: bool = True,
    ) -> None: ...
    @classmethod
    def register_lazy_module(cls, name: str, module_path: str, class_name: str) -> None: ...
    @classmethod
    def register_module(
        cls,
        name: str | list[str] | None = None,
        force: bool = True,
        module: type[ToolParser] | None = None,
    ) -> type[ToolParser] | Callable[[type[ToolParser]], type[ToolParser]]: ...
    @classmethod
    def list_registered(cls) -> list[str]: ...
    @classmethod
    def import_tool_parser(cls, plugin_path: str) -> None: ...
__all__ = ['Tool']
