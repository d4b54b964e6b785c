# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.renderers.inputs import preprocess as preprocess, tokenize as tokenize
from vllm.renderers.inputs.preprocess import (
    DecoderDictPrompt as DecoderDictPrompt,
    DecoderOnlyDictPrompt as DecoderOnlyDictPrompt,
    DictPrompt as DictPrompt,
    EncoderDecoderDictPrompt as EncoderDecoderDictPrompt,
    EncoderDictPrompt as EncoderDictPrompt,
    SingletonDictPrompt as SingletonDictPrompt,
)
from vllm.renderers.inputs.tokenize import (
    DecoderOnlyTokPrompt as DecoderOnlyTokPrompt,
    DecoderTokPrompt as DecoderTokPrompt,
    EncoderDecoderTokPrompt as EncoderDecoderTokPrompt,
    EncoderTokPrompt as EncoderTokPrompt,
    SingletonTokPrompt as SingletonTokPrompt,
    TokPrompt as TokPrompt,
)
__all__ = [
    'DecoderOnlyDictPrompt',
    'EncoderDictPrompt',
    'DecoderDictPrompt',
    'EncoderDecoderDictPrompt',
    'SingletonDictPrompt',
    'DictPrompt',
    'DecoderOnlyTokPrompt',
    'EncoderTokPrompt',
    'DecoderTokPrompt',
    'EncoderDecoderTokPrompt',
    'SingletonTokPrompt',
    'TokPrompt',
]
