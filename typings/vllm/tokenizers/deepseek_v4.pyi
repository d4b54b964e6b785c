# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from abc import ABCMeta
from typing import Any
from vllm.tokenizers.hf import HfTokenizer
from vllm.tokenizers.protocol import TokenizerLike
def get_deepseek_v4_tokenizer(tokenizer: HfTokenizer) -> HfTokenizer: ...
class DeepseekV4Tokenizer(TokenizerLike, metaclass=ABCMeta):
    @classmethod
    def from_pretrained(cls, *args: Any, **kwargs: Any) -> HfTokenizer: ...
