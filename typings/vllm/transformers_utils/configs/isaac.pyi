# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import Qwen3Config  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.models.siglip2.configuration_siglip2 import Siglip2VisionConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class PixelShuffleSiglip2VisionConfig(Siglip2VisionConfig):
    model_type: str = ...
    base_config_key: str = ...
    def __init__(
        self,
        pixel_shuffle_scale_factor: int = 1,
        num_patches: int = 256,
        **kwargs: Any,
    ) -> None: ...
    pixel_shuffle_scale_factor: int
    num_patches: int
class IsaacConfig(Qwen3Config):
    model_type: str = ...
    sub_configs: dict[str, Any] = ...
    def __init__(
        self,
        text_config: Any = None,
        vision_config: Any = None,
        vision_patch_size: int = 16,
        vision_max_num_patches: int = 256,
        vision_min_num_patches: int | None = None,
        pixel_shuffle_scale: int = 1,
        max_sequence_length: int = 16384,
        vision_token: str = '<image>',
        vision_attn_implementation: str | None = None,
        **kwargs: Any,
    ) -> None: ...
    text_config: Any
    video_patch_size: int
    vision_max_num_patches: int
    vision_min_num_patches: int | None
    pixel_shuffle_scale: int
    max_sequence_length: int
    vision_token: str
    vision_config: PixelShuffleSiglip2VisionConfig
    vision_attn_implementation: str | None
__all__ = ['IsaacConfig', 'PixelShuffleSiglip2VisionConfig']
