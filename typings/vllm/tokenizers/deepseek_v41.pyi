# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from abc import ABCMeta
from collections.abc import Callable
from typing import Any
import regex as re  # type: ignore[import-not-found, import-untyped]
from vllm.renderers.chat_utils import ChatCompletionMessageParam
from vllm.tokenizers.hf import HfTokenizer
from vllm.tokenizers.protocol import TokenizerLike
_ESCAPE_OPEN: str
_ESCAPE_CLOSE: str
_ENCODER_KEYS: tuple[str, str, str, str]
_ASSISTANT_SPECIAL_TOKENS: frozenset[str]
def _make_escape(added_tokens_re: re.Pattern[str] | None, nonce: str) -> Callable[[Any], Any]: ...
def _escape_deep(value: Any, escape: Callable[[Any], Any]) -> Any: ...
def _normalize_messages(
    messages: list[ChatCompletionMessageParam],
    escape: Callable[[Any], Any],
    escape_assistant: Callable[[Any], Any],
) -> list[dict[str, Any]]: ...
def _is_deferred(tool: dict[str, Any]) -> bool: ...
def _tool_schema(tool: dict[str, Any]) -> dict[str, Any]: ...
def _add_updated_tool_schemas(
    conversation: list[dict[str, Any]],
    tools: list[dict[str, Any]] | None,
) -> list[dict[str, Any]]: ...
def _compile_added_tokens_pattern(tokens: list[str]) -> re.Pattern[str] | None: ...
def get_deepseek_v41_tokenizer(tokenizer: HfTokenizer) -> HfTokenizer: ...
class DeepseekV41Tokenizer(TokenizerLike, metaclass=ABCMeta):
    @classmethod
    def from_pretrained(cls, *args: Any, **kwargs: Any) -> HfTokenizer: ...
