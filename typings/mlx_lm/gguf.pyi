# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from enum import IntEnum
from pathlib import Path
from typing import Iterable, Optional, Set, Tuple, Union
class TokenType(IntEnum):
    NORMAL = 1
    UNKNOWN = 2
    CONTROL = 3
    USER_DEFINED = 4
    UNUSED = 5
    BYTE = 6
class GGMLFileType(IntEnum):
    GGML_TYPE_F16 = 1
class HfVocab:
    def __init__(
        self,
        fname_tokenizer: Path,
        fname_added_tokens: Optional[Union[Path, None]] = None,
    ) -> None: ...
    def hf_tokens(self) -> Iterable[Tuple[bytes, float, TokenType]]: ...
    def get_token_type(
        self,
        token_id: int,
        token_text: bytes,
        special_ids: Set[int],
    ) -> TokenType: ...
    def get_token_score(self, token_id: int) -> float: ...
    def added_tokens(self) -> Iterable[Tuple[bytes, float, TokenType]]: ...
    def has_newline_token(self) -> bool: ...
    def all_tokens(self) -> Iterable[Tuple[bytes, float, TokenType]]: ...
    def __repr__(self) -> str: ...
    @staticmethod
    def load(path: Path) -> HfVocab: ...
    tokenizer: Any
    added_tokens_list: list[Any]
    added_tokens_dict: dict[Any, Any]
    added_tokens_ids: set[Any]
    specials: dict[Any, Any]
    special_ids: set[Any]
    vocab_size_base: Any
    vocab_size: Any
    fname_tokenizer: Path
    fname_added_tokens: Path | None
def translate_weight_names(name: Any) -> Any: ...
def permute_weights(weights: Any, n_head: Any, n_head_kv: Any = None) -> Any: ...
def prepare_metadata(config: Any, vocab: Any) -> Any: ...
def convert_to_gguf(
    model_path: Union[str, Path],
    weights: dict[Any, Any],
    config: dict[Any, Any],
    output_file_path: str,
) -> None: ...
