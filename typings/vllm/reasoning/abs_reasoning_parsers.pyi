# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from vllm.config import ModelConfig
from vllm.entrypoints.generate.base.protocol import DeltaMessage
from vllm.entrypoints.mcp.tool_server import ToolServer
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.parser.engine.parser_engine import ReasoningEnd
from vllm.tokenizers import TokenizerLike
logger: _VllmLogger
class ReasoningParser:
    engine_based_streaming: bool = False
    def __init__(self, tokenizer: TokenizerLike, *args: Any, **kwargs: Any) -> None: ...
    @cached_property
    def vocab(self) -> dict[str, int]: ...
    @property
    def reasoning_start_str(self) -> str | None: ...
    @property
    def reasoning_end_str(self) -> str | None: ...
    @property
    def reasoning_end_token_ids(self) -> frozenset[int]: ...
    @property
    def implicit_reasoning_end_token_ids(self) -> frozenset[int]: ...
    def find_reasoning_end(self, token_ids: Sequence[int]) -> ReasoningEnd | None: ...
    def has_engine_confirmed_reasoning_end(self) -> bool: ...
    @abstractmethod
    def is_reasoning_end(self, input_ids: Sequence[int]) -> bool: ...
    def is_reasoning_end_streaming(
        self,
        input_ids: Sequence[int],
        delta_ids: Iterable[int],
    ) -> bool: ...
    @abstractmethod
    def extract_content_ids(self, input_ids: list[int]) -> list[int]: ...
    def count_reasoning_tokens(self, token_ids: Sequence[int]) -> int: ...
    @abstractmethod
    def extract_reasoning(
        self,
        model_output: str,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> tuple[str | None, str | None]: ...
    @abstractmethod
    def extract_reasoning_streaming(
        self,
        previous_text: str,
        current_text: str,
        delta_text: str,
        previous_token_ids: Sequence[int],
        current_token_ids: Sequence[int],
        delta_token_ids: Sequence[int],
    ) -> DeltaMessage | None: ...
    def adjust_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    def set_prompt_token_ids(self, prompt_token_ids: Sequence[int]) -> None: ...
    def adjust_initial_state_from_prompt(self, prompt_token_ids: Sequence[int]) -> None: ...
    def prepare_structured_tag(
        self,
        original_tag: str | None,
        tool_server: ToolServer | None,
    ) -> str | None: ...
    model_tokenizer: TokenizerLike
    _model_config: ModelConfig | None
class ReasoningParserManager:
    reasoning_parsers: dict[str, type[ReasoningParser]] = {}
    lazy_parsers: dict[str, tuple[str, str]] = {}
    @classmethod
    def get_reasoning_parser(cls, name: str) -> type[ReasoningParser]: ...
    @classmethod
    def list_registered(cls) -> list[str]: ...
    @classmethod
    def _load_lazy_parser(cls, name: str) -> type[ReasoningParser]: ...
    @classmethod
    def _register_module(
        cls,
        module: type[ReasoningParser],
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
        module: type[ReasoningParser] | None = None,
    ) -> type[ReasoningParser] | Callable[[type[ReasoningParser]], type[ReasoningParser]]: ...
    @classmethod
    def import_reasoning_parser(cls, plugin_path: str) -> None: ...
