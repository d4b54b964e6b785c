# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias, TypedDict, overload
from vllm.inputs import (
    EmbedsPrompt,
    EngineInput,
    ExplicitEncoderDecoderPrompt,
    PromptType,
    SingletonPrompt,
    TextPrompt,
    TokensPrompt,
)
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import ModelConfig
from vllm.renderers.chat_utils import ChatCompletionMessageParam
@overload
def prompt_to_seq(
    prompt_or_prompts: SingletonPrompt | bytes | Sequence[SingletonPrompt | bytes],
) -> Sequence[SingletonPrompt]: ...
@overload
def prompt_to_seq(
    prompt_or_prompts: ExplicitEncoderDecoderPrompt | Sequence[ExplicitEncoderDecoderPrompt],
) -> Sequence[ExplicitEncoderDecoderPrompt]: ...
@overload
def prompt_to_seq(prompt_or_prompts: PromptType | Sequence[PromptType]) -> Sequence[PromptType]: ...
def conversation_to_seq(
    conversation_or_conversations: list[ChatCompletionMessageParam] | Sequence[list[ChatCompletionMessageParam]],
) -> Sequence[list[ChatCompletionMessageParam]]: ...
DecoderOnlyDictPrompt: TypeAlias = TextPrompt | TokensPrompt | EmbedsPrompt
EncoderDictPrompt: TypeAlias = TextPrompt | TokensPrompt
DecoderDictPrompt: TypeAlias = TextPrompt | TokensPrompt
class EncoderDecoderDictPrompt(TypedDict):
    encoder_prompt: EncoderDictPrompt
    decoder_prompt: DecoderDictPrompt | None
SingletonDictPrompt: TypeAlias = DecoderOnlyDictPrompt | EncoderDictPrompt | DecoderDictPrompt
DictPrompt: TypeAlias = DecoderOnlyDictPrompt | EncoderDecoderDictPrompt
def _validate_prompt_dict(prompt: Mapping[str, object]) -> None: ...
def parse_dec_only_prompt(prompt: PromptType | object) -> DecoderOnlyDictPrompt: ...
def _parse_enc_prompt(prompt: PromptType | object) -> EncoderDictPrompt: ...
def _parse_dec_prompt(prompt: PromptType | object) -> DecoderDictPrompt: ...
def parse_enc_dec_prompt(prompt: PromptType | object) -> EncoderDecoderDictPrompt: ...
def parse_model_prompt(model_config: ModelConfig, prompt: object) -> Any: ...
class PromptComponents(NamedTuple):
    text: str | None = None
    token_ids: list[int] | None = None
    embeds: torch.Tensor | None = None
def extract_target_prompt(model_config: ModelConfig, prompt: object) -> Any: ...
def extract_prompt_components(
    model_config: ModelConfig,
    prompt: PromptType | EngineInput,
) -> PromptComponents: ...
def extract_prompt_len(model_config: ModelConfig, prompt: PromptType | EngineInput) -> int: ...
