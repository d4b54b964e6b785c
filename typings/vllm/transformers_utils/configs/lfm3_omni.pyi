# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from vllm.transformers_utils.configs.lfm3_audio import Lfm3AudioEncoderConfig
from vllm.transformers_utils.configs.lfm3_vl import Lfm3VlConfig
class Lfm3OmniConfig(Lfm3VlConfig):
    model_type: str = ...
    sub_configs: dict[str, type] = ...
    def __init__(
        self,
        audio_encoder_config: dict[Any, Any] | Lfm3AudioEncoderConfig | None = None,
        audio_token_id: int = 125031,
        audio_start_token_id: int = 125012,
        mixed_start_token_id: int = 125015,
        **kwargs: Any,
    ) -> None: ...
    audio_encoder_config: Lfm3AudioEncoderConfig
    audio_token_id: int
    audio_start_token_id: int
    mixed_start_token_id: int
