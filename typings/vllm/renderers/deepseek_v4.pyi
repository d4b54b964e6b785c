# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from collections.abc import Callable
from typing import Any, Awaitable, ClassVar
from vllm.config import VllmConfig
from vllm.renderers.chat_utils import ChatCompletionMessageParam, ConversationMessage
from vllm.tokenizers.deepseek_v4 import DeepseekV4Tokenizer
from vllm.renderers.hf import BaseHfRenderer
from vllm.renderers.inputs import DictPrompt
from vllm.renderers.params import ChatParams
_FIM_BEGIN: str
_FIM_HOLE: str
_FIM_END: str
class DeepseekV4Renderer(BaseHfRenderer[DeepseekV4Tokenizer]):
    _server_owned_chat_template_kwargs: ClassVar[frozenset[str]] = ...
    def __init__(self, config: VllmConfig, tokenizer: DeepseekV4Tokenizer | None) -> None: ...
    def _apply_chat_template(self, *args: Any, **kwargs: Any) -> tuple[Any, Any]: ...
    def _build_prompt(self, rendered: Any, mm_data: Any, mm_uuids: Any) -> DictPrompt: ...
    def render_completion_suffix(self, prompt: str, suffix: str) -> str | None: ...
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
    _apply_chat_template_async: Callable[..., Awaitable[Any]]
class DeepseekV41Renderer(DeepseekV4Renderer):
    def _apply_chat_template(self, *args: Any, **kwargs: Any) -> tuple[Any, Any]: ...
