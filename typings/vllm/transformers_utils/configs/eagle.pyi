# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
import os
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class EAGLEConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        model: PreTrainedConfig | dict[Any, Any] | None = None,
        truncated_vocab_size: int | None = None,
        method: str | None = 'eagle',
        **kwargs: Any,
    ) -> None: ...
    @classmethod
    def from_pretrained(
        cls,
        pretrained_model_name_or_path: str | os.PathLike,
        **kwargs: Any,
    ) -> EAGLEConfig: ...
    def to_json_string(self, use_diff: bool = True) -> str: ...
    model: Any | None
    truncated_vocab_size: Any | int | None
