# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from vllm.logger import _VllmLogger
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, overload
from mistral_common.guidance.grammar_factory import GrammarFactory  # type: ignore[attr-defined, import-not-found, import-untyped]
from mistral_common.protocol.instruct.request import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    ChatCompletionRequest as MistralChatCompletionRequest,
)
from mistral_common.tokens.tokenizers.base import Tokenizer  # type: ignore[attr-defined, import-not-found, import-untyped]
from mistral_common.tokens.tokenizers.instruct import InstructTokenizerBase  # type: ignore[attr-defined, import-not-found, import-untyped]
from mistral_common.tokens.tokenizers.mistral import MistralTokenizer as MistralCommonTokenizer  # type: ignore[attr-defined, import-not-found, import-untyped]
from mistral_common.tokens.tokenizers.tekken import Tekkenizer  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.tokenization_mistral_common import MistralCommonBackend  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.renderers.chat_utils import ChatCompletionMessageParam
from vllm.tokenizers.protocol import TokenizerLike
import llguidance  # type: ignore[import-not-found, import-untyped]
from transformers import BatchEncoding  # type: ignore[attr-defined, import-not-found, import-untyped]
logger: _VllmLogger
def maybe_serialize_tool_calls(request: MistralChatCompletionRequest) -> None: ...
def truncate_tool_call_ids(request: MistralChatCompletionRequest) -> None: ...
def _image_pil_parts_to_urls(
    messages: list[ChatCompletionMessageParam],
) -> list[ChatCompletionMessageParam]: ...
def _validate_apply_chat_template_args(
    messages: list[ChatCompletionMessageParam],
    continue_final_message: bool = False,
    add_generation_prompt: bool = False,
) -> None: ...
def validate_request_params(request: ChatCompletionRequest) -> None: ...
def _tekken_token_to_id(tokenizer: Tekkenizer, t: str | bytes) -> int: ...
def tekken_convert_tokens_to_string(
    tokenizer: Tekkenizer,
    tokens: Sequence[str | bytes],
) -> str: ...
_TEMPLATE_ONLY_KWARGS: tuple[str, str]
class MistralTokenizer(TokenizerLike):
    IS_MISTRAL_TOKENIZER: bool = ...
    @classmethod
    def from_pretrained(
        cls,
        path_or_repo_id: str | Path,
        *args: Any,
        trust_remote_code: bool = False,
        revision: str | None = None,
        download_dir: str | None = None,
        **kwargs: Any,
    ) -> MistralTokenizer: ...
    def __init__(self, tokenizer: MistralCommonBackend) -> None: ...
    def _get_special_token_ids(self) -> list[int]: ...
    def _get_special_tokens(self, all_special_ids: list[int]) -> list[str]: ...
    def num_special_tokens_to_add(self) -> int: ...
    @property
    def all_special_tokens(self) -> list[str]: ...
    @property
    def all_special_ids(self) -> list[int]: ...
    @property
    def bos_token_id(self) -> int: ...
    @property
    def eos_token_id(self) -> int: ...
    @property
    def pad_token_id(self) -> int: ...
    @property
    def is_fast(self) -> bool: ...
    @property
    def vocab_size(self) -> int: ...
    @property
    def max_token_id(self) -> int: ...
    @property
    def max_chars_per_token(self) -> int: ...
    @property
    def truncation_side(self) -> str: ...
    def _is_special_token_id(self, token_id: int) -> bool: ...
    def __hash__(self) -> int: ...
    def __len__(self) -> int: ...
    def __call__(
        self,
        text: str | list[str],
        text_pair: str | None = None,
        add_special_tokens: bool = True,
        truncation: bool = False,
        max_length: int | None = None,
        return_special_tokens_mask: bool = False,
    ) -> BatchEncoding: ...
    @property
    def vocab(self) -> list[str]: ...
    def get_vocab(self) -> dict[str, int]: ...
    def get_added_vocab(self) -> dict[str, int]: ...
    def encode(
        self,
        text: str,
        truncation: bool | None = None,
        max_length: int | None = None,
        add_special_tokens: bool = True,
    ) -> list[int]: ...
    def apply_chat_template(
        self,
        messages: list[ChatCompletionMessageParam],
        tools: list[dict[str, Any]] | None = None,
        **kwargs: Any,
    ) -> list[int]: ...
    def decode(self, ids: Sequence[int] | int, skip_special_tokens: bool = False) -> str: ...
    def batch_decode(
        self,
        ids: list[list[int]] | list[int],
        skip_special_tokens: bool = False,
    ) -> str: ...
    @overload
    def convert_tokens_to_ids(self, tokens: str) -> int: ...
    @overload
    def convert_tokens_to_ids(self, tokens: list[str]) -> list[int]: ...
    def convert_tokens_to_string(self, tokens: list[str]) -> str: ...
    def convert_ids_to_tokens(
        self,
        ids: Sequence[int],
        skip_special_tokens: bool = False,
    ) -> list[str]: ...
    @property
    def supports_grammar(self) -> bool: ...
    @cached_property
    def grammar_factory(self) -> GrammarFactory: ...
    @cached_property
    def llg_tokenizer(self) -> llguidance.LLTokenizer: ...
    transformers_tokenizer: MistralCommonBackend
    mistral: MistralCommonTokenizer
    instruct: InstructTokenizerBase
    tokenizer: Tokenizer
    version: int
    is_tekken: bool
    is_spm: bool
    _vocab_dict: dict[Any, int]
    _vocab: Any
    _max_token_id: int
    _max_chars_per_token: int
    _special_token_ids: list[int]
    _special_token_ids_set: set[int]
    _special_tokens: list[str]
    _special_tokens_set: set[str]
