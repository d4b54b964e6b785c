# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from abc import ABC, abstractmethod
from tokenizers import Tokenizer  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers import TokenizersBackend  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.tokenizers import TokenizerLike
from vllm.v1.engine import EngineCoreRequest
logger: _VllmLogger
INVALID_PREFIX_ERR_MSG: str
_MAX_UTF8_SEED_EXTENSION: int
_MAX_SEED_WINDOW: int
def get_decode_stream_seed(
    tokenizer: Tokenizer,
    prompt_token_ids: list[int] | None,
    skip_special_tokens: bool,
) -> list[int] | None: ...
def uses_fast_detokenizer(tokenizer: TokenizerLike) -> bool: ...
class IncrementalDetokenizer:
    def __init__(self) -> None: ...
    @property
    def output_token_ids(self) -> list[int]: ...
    def num_output_tokens(self) -> int: ...
    def update(self, new_token_ids: list[int], stop_terminated: bool) -> str | None: ...
    def get_next_output_text(self, finished: bool, delta: bool) -> str: ...
    @classmethod
    def from_new_request(
        cls,
        tokenizer: TokenizerLike | None,
        request: EngineCoreRequest,
    ) -> IncrementalDetokenizer: ...
    token_ids: list[int]
class BaseIncrementalDetokenizer(IncrementalDetokenizer, ABC):
    def __init__(self, request: EngineCoreRequest) -> None: ...
    def update(self, new_token_ids: list[int], stop_terminated: bool) -> str | None: ...
    @abstractmethod
    def decode_next(self, next_token_id: int) -> str: ...
    def get_next_output_text(self, finished: bool, delta: bool) -> str: ...
    stop: list[str]
    min_tokens: int
    include_stop_str_in_output: bool
    stop_buffer_length: int
    _last_output_text_offset: int
    output_text: str
class FastIncrementalDetokenizer(BaseIncrementalDetokenizer):
    def __init__(self, tokenizer: TokenizersBackend, request: EngineCoreRequest) -> None: ...
    def decode_next(self, next_token_id: int) -> str: ...
    def _protected_step(self, next_token_id: int) -> str | None: ...
    request_id: str
    skip_special_tokens: bool
    tokenizer: Tokenizer
    stream: Any
    spaces_between_special_tokens: bool
    last_special: bool
    added_token_ids: dict[Any, Any] | Any
class SlowIncrementalDetokenizer(BaseIncrementalDetokenizer):
    def __init__(self, tokenizer: TokenizerLike, request: EngineCoreRequest) -> None: ...
    @property
    def output_token_ids(self) -> list[int]: ...
    def num_output_tokens(self) -> int: ...
    def decode_next(self, next_token_id: int) -> str: ...
    tokenizer: TokenizerLike
    prompt_len: int
    tokens: list[str]
    prefix_offset: int
    read_offset: int
    skip_special_tokens: bool
    spaces_between_special_tokens: bool
def check_stop_strings(
    output_text: str,
    new_char_count: int,
    stop: list[str],
    include_in_output: bool,
) -> tuple[str, int] | None: ...
