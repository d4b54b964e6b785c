# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import TypeAlias, TypedDict
from vllm.inputs import EmbedsPrompt, TokensPrompt
DecoderOnlyTokPrompt: TypeAlias = TokensPrompt | EmbedsPrompt
EncoderTokPrompt: TypeAlias = TokensPrompt
DecoderTokPrompt: TypeAlias = TokensPrompt
class EncoderDecoderTokPrompt(TypedDict):
    encoder_prompt: EncoderTokPrompt
    decoder_prompt: DecoderTokPrompt | None
SingletonTokPrompt: TypeAlias = DecoderOnlyTokPrompt | EncoderTokPrompt | DecoderTokPrompt
TokPrompt: TypeAlias = DecoderOnlyTokPrompt | EncoderDecoderTokPrompt
