# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from vllm.logger import _VllmLogger
from collections.abc import Sequence
from pathlib import Path
from typing import Any, overload
from transformers import BatchEncoding  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.renderers.chat_utils import ChatCompletionMessageParam
from vllm.tokenizers.protocol import TokenizerLike
logger: _VllmLogger
def _load_tiktoken_encoding(
    vocab_file: Path,
    special_tokens: dict[str, int],
) -> tuple[Any, dict[str, int]]: ...
class KimiAudioTokenizer(TokenizerLike):
    @classmethod
    def from_pretrained(
        cls,
        path_or_repo_id: str | Path,
        *args: Any,
        trust_remote_code: bool = False,
        revision: str | None = None,
        download_dir: str | None = None,
        **kwargs: Any,
    ) -> KimiAudioTokenizer: ...
    def __init__(self, *, vocab_file: Path, name_or_path: str, truncation_side: str) -> None: ...
    def _add_kimiaudio_special_tokens(self) -> None: ...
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
    @property
    def added_tokens_decoder(self) -> dict[int, Any]: ...
    @added_tokens_decoder.setter
    def added_tokens_decoder(self, value: dict[int, Any]) -> None: ...
    def get_vocab(self) -> dict[str, int]: ...
    def __len__(self) -> int: ...
    def get_added_vocab(self) -> dict[str, int]: ...
    def _maybe_truncate(self, tokens: list[int], max_length: int | None) -> list[int]: ...
    def encode(
        self,
        text: str,
        truncation: bool | None = None,
        max_length: int | None = None,
        add_special_tokens: bool = True,
        **kwargs: Any,
    ) -> list[int]: ...
    def decode(self, ids: Sequence[int] | int, skip_special_tokens: bool = False) -> str: ...
    @overload
    def convert_tokens_to_ids(self, tokens: str) -> int: ...
    @overload
    def convert_tokens_to_ids(self, tokens: list[str]) -> list[int]: ...
    def convert_ids_to_tokens(
        self,
        ids: Sequence[int],
        skip_special_tokens: bool = False,
    ) -> list[str]: ...
    def convert_tokens_to_string(self, tokens: list[str]) -> str: ...
    def __call__(
        self,
        text: str | list[str],
        text_pair: str | None = None,
        add_special_tokens: bool = True,
        truncation: bool = False,
        max_length: int | None = None,
        **kwargs: Any,
    ) -> BatchEncoding: ...
    def get_chat_template(
        self,
        chat_template: str | None,
        tools: list[dict[str, Any]] | None = None,
    ) -> str | None: ...
    def apply_chat_template(
        self,
        messages: list[ChatCompletionMessageParam] | None = None,
        tools: list[dict[str, Any]] | None = None,
        chat_template: str | None = None,
        tokenize: bool = False,
        **kwargs: Any,
    ) -> str | list[int]: ...
    name_or_path: str
    _truncation_side: str
    _vocab_file: Path
    _tokenizer: Any
    _special_tokens: dict[str, int]
    _token_to_id: dict[str, int]
    _id_to_token: dict[int, str]
    _added_tokens_decoder: dict[int, Any]
    _bos_token_id: int
    _eos_token_id: int
    _pad_token_id: int
    _unk_token_id: int
    _max_chars_per_token: int
