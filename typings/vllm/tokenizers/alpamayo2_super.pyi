# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from abc import ABCMeta
from pathlib import Path
from vllm.tokenizers.hf import HfTokenizer
from vllm.tokenizers.protocol import TokenizerLike
SPECIAL_TOKENS: tuple[str, ...]
_TRAJ_ID_TOKENS: dict[str, str]
class Alpamayo2SuperTokenizer(TokenizerLike, metaclass=ABCMeta):
    @classmethod
    def from_pretrained(
        cls,
        path_or_repo_id: str | Path,
        *args: Any,
        trust_remote_code: bool = False,
        revision: str | None = None,
        download_dir: str | None = None,
        **kwargs: Any,
    ) -> HfTokenizer: ...
