# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.transformers_utils.configs.bailing_moe_v3_vl import BailingMoeV3TextConfig
class MingAudioConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        n_mels: int = 128,
        n_audio_ctx: int = 3000,
        n_audio_state: int = 1280,
        n_audio_head: int = 20,
        n_audio_layer: int = 32,
        downsampler_kernel_size_list: list[int] | None = None,
        downsampler_stride_list: list[int] | None = None,
        downsampler_padding_list: list[int] | None = None,
        chunk_frames: int = 3000,
        **kwargs: Any,
    ) -> None: ...
    n_mels: int
    n_audio_ctx: int
    n_audio_state: int
    n_audio_head: int
    n_audio_layer: int
    downsampler_kernel_size_list: list[int]
    downsampler_stride_list: list[int]
    downsampler_padding_list: list[int]
    chunk_frames: int
class MingV3ASRConfig(PreTrainedConfig):
    model_type: str = ...
    sub_configs: dict[str, type[BailingMoeV3TextConfig]] = ...
    def __init__(
        self,
        text_config: dict[Any, Any] | BailingMoeV3TextConfig | None = None,
        audio_config: dict[Any, Any] | MingAudioConfig | None = None,
        audio_token_id: int = 157168,
        **kwargs: Any,
    ) -> None: ...
    text_config: BailingMoeV3TextConfig
    audio_config: MingAudioConfig
    audio_token_id: int
