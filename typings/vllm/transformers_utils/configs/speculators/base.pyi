# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import os
from typing import Any
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class SpeculatorsConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(self, **kwargs: Any) -> None: ...
    @classmethod
    def from_pretrained(
        cls,
        pretrained_model_name_or_path: str | os.PathLike,
        **kwargs: Any,
    ) -> SpeculatorsConfig: ...
    @classmethod
    def extract_transformers_pre_trained_config(
        cls,
        config_dict: dict[str, Any],
    ) -> dict[str, Any]: ...
    @classmethod
    def extract_vllm_speculative_config(cls, config_dict: dict[str, Any]) -> dict[str, Any]: ...
    @classmethod
    def validate_speculators_config(cls, config_dict: dict[str, Any]) -> None: ...
    @classmethod
    def build_vllm_speculative_config(cls, config_dict: dict[str, Any]) -> dict[str, Any]: ...
