# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
import os
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class ExtractHiddenStatesConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        model: PreTrainedConfig | dict[Any, Any] | None = None,
        method: str | None = 'extract_hidden_states',
        **kwargs: Any,
    ) -> None: ...
    @classmethod
    def from_pretrained(
        cls,
        pretrained_model_name_or_path: str | os.PathLike,
        **kwargs: Any,
    ) -> ExtractHiddenStatesConfig: ...
    def to_json_string(self, use_diff: bool = True) -> str: ...
def _find_text_config_key(model: PreTrainedConfig, text_config: PreTrainedConfig) -> str: ...
