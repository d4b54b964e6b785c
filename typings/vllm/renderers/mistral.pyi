# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from collections.abc import Callable
from typing import Awaitable, ClassVar
from vllm.logger import _VllmLogger
from typing import Any
from vllm.config import VllmConfig
from vllm.inputs import TokensPrompt
from vllm.renderers.chat_utils import ChatCompletionMessageParam, ConversationMessage
from vllm.tokenizers.mistral import MistralTokenizer
from vllm.renderers.hf import BaseHfRenderer
from vllm.renderers.inputs import DictPrompt
from vllm.renderers.params import ChatParams
logger: _VllmLogger
def safe_apply_chat_template(
    tokenizer: MistralTokenizer,
    messages: list[ChatCompletionMessageParam],
    **kwargs: Any,
) -> str | list[int]: ...
def _get_chat_template_kwargs(params: ChatParams) -> dict[str, Any]: ...
class MistralRenderer(BaseHfRenderer[MistralTokenizer]):
    _server_owned_chat_template_kwargs: ClassVar[frozenset[str]] = ...
    def __init__(self, config: VllmConfig, tokenizer: MistralTokenizer | None) -> None: ...
    def _detokenize_prompt(self, prompt: TokensPrompt) -> TokensPrompt: ...
    async def _detokenize_prompt_async(self, prompt: TokensPrompt) -> TokensPrompt: ...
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
    _apply_chat_template_async: Callable[..., Awaitable[str | list[int]]]
