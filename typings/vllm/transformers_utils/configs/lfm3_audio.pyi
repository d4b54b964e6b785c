# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import Lfm2Config, PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.transformers_utils.configs.lfm3 import Lfm3Config
def _lfm2_config(values: dict[str, Any]) -> Lfm2Config: ...
class Lfm3AudioEncoderConfig(PreTrainedConfig):
    model_type: str = ...
    sub_configs: dict[str, Any] = ...
    def __init__(
        self,
        text_config: dict[Any, Any] | Lfm2Config | None = None,
        num_mel_bins: int = 128,
        conv_channels: int = 256,
        sliding_window: int | None = None,
        **kwargs: Any,
    ) -> None: ...
    text_config: Lfm2Config
    num_mel_bins: Any
    conv_channels: Any
    sliding_window: int
class Lfm3AudioConfig(PreTrainedConfig):
    model_type: str = ...
    sub_configs: dict[str, type] = ...
    def __init__(
        self,
        text_config: dict[Any, Any] | Lfm3Config | None = None,
        audio_encoder_config: dict[Any, Any] | Lfm3AudioEncoderConfig | None = None,
        audio_token_id: int = 125031,
        audio_start_token_id: int = 125012,
        mixed_start_token_id: int = 125015,
        **kwargs: Any,
    ) -> None: ...
    text_config: Lfm3Config
    audio_encoder_config: Lfm3AudioEncoderConfig
    audio_token_id: int
    audio_start_token_id: int
    mixed_start_token_id: int
