# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.tokenizers import hf as hf, protocol as protocol, registry as registry
from vllm.tokenizers.hf import maybe_make_thread_pool as maybe_make_thread_pool
from vllm.tokenizers.protocol import TokenizerLike as TokenizerLike
from vllm.tokenizers.registry import (
    TokenizerRegistry as TokenizerRegistry,
    cached_get_tokenizer as cached_get_tokenizer,
    cached_tokenizer_from_config as cached_tokenizer_from_config,
    get_tokenizer as get_tokenizer,
)
__all__ = [
    'TokenizerLike',
    'TokenizerRegistry',
    'cached_get_tokenizer',
    'get_tokenizer',
    'cached_tokenizer_from_config',
    'maybe_make_thread_pool',
]
