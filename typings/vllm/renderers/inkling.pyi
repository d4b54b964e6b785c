# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from collections.abc import Callable
from typing import Awaitable
from vllm.logger import _VllmLogger
from vllm.config import VllmConfig
from vllm.renderers.chat_utils import ChatCompletionMessageParam, ConversationMessage
from vllm.tokenizers.hf import HfTokenizer
from vllm.renderers.hf import BaseHfRenderer
from vllm.renderers.inputs import DictPrompt
from vllm.renderers.params import ChatParams
logger: _VllmLogger
_NAMED_REASONING_EFFORT: dict[str, float]
def _resolve_reasoning_effort(value: object) -> float | int | None: ...
def _resolve_inkling2_reasoning_effort(value: object) -> float: ...
class _HfBackedTmlTokenizer:
    def __init__(self, tokenizer: HfTokenizer, split_special_tokens: bool = False) -> None: ...
    def encode_text(self, text: str) -> list[int]: ...
    def encode_special(self, token: str) -> int: ...
    _tokenizer: HfTokenizer
    _encode_kwargs: dict[str, bool]
    _special_ids: dict[str, int]
class InklingRenderer(BaseHfRenderer[HfTokenizer]):
    def __init__(self, config: VllmConfig, tokenizer: HfTokenizer | None) -> None: ...
    def _render(
        self,
        messages: list[ChatCompletionMessageParam],
        params: ChatParams,
    ) -> list[int]: ...
    def get_eos_token_id(self) -> int | None: ...
    def render_messages(
        self,
        messages: list[ChatCompletionMessageParam],
        params: ChatParams,
    ) -> tuple[list[ConversationMessage], DictPrompt]: ...
    async def render_messages_async(
        self,
        messages: list[ChatCompletionMessageParam],
        params: ChatParams,
    ) -> tuple[list[ConversationMessage], DictPrompt]: ...
    _is_inkling2: bool
    _inkling_tokenizer: _HfBackedTmlTokenizer
    _render_async: Callable[..., Awaitable[list[int]]]
