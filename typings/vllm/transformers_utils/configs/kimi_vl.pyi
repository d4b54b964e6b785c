# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import DeepseekV2Config  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.configuration_utils import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.transformers_utils.configs.moonvit import MoonViTConfig
class KimiVLConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        vision_config: dict[Any, Any] | MoonViTConfig | None = None,
        text_config: dict[Any, Any] | DeepseekV2Config | None = None,
        ignore_index: int = -100,
        media_placeholder_token_id: int = 163605,
        pad_token_id: int = 0,
        **kwargs: Any,
    ) -> None: ...
    vision_config: MoonViTConfig
    text_config: DeepseekV2Config
    ignore_index: int
    media_placeholder_token_id: int
    pad_token_id: int
