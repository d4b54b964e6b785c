# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers.configuration_utils import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.models.qwen2 import Qwen2Config  # type: ignore[attr-defined, import-not-found, import-untyped]
class DotsVisionConfig(PreTrainedConfig):
    model_type: str = 'dots_vit'
    def __init__(
        self,
        embed_dim: int = 1536,
        hidden_size: int = 1536,
        intermediate_size: int = 4224,
        num_hidden_layers: int = 42,
        num_attention_heads: int = 12,
        num_channels: int = 3,
        patch_size: int = 14,
        spatial_merge_size: int = 2,
        temporal_patch_size: int = 1,
        rms_norm_eps: float = 1e-05,
        use_bias: bool = False,
        attn_implementation: Any = 'flash_attention_2',
        initializer_range: Any = 0.02,
        init_merger_std: Any = 0.02,
        is_causal: Any = False,
        post_norm: Any = True,
        gradient_checkpointing: Any = False,
        **kwargs: Any,
    ) -> None: ...
    embed_dim: int
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_channels: int
    patch_size: int
    spatial_merge_size: int
    temporal_patch_size: int
    rms_norm_eps: float
    use_bias: bool
    attn_implementation: Any
    initializer_range: Any
    init_merger_std: Any
    is_causal: Any
    post_norm: Any
    gradient_checkpointing: Any
class DotsOCRConfig(Qwen2Config):
    model_type: str = ...
    def __init__(
        self,
        image_token_id: Any = 151665,
        video_token_id: Any = 151656,
        vision_config: dict[Any, Any] | None = None,
        *args: Any,
        **kwargs: Any,
    ) -> None: ...
    def save_pretrained(self, save_directory: Any, **kwargs: Any) -> None: ...
    image_token_id: Any
    video_token_id: Any
    vision_config: DotsVisionConfig
    _auto_class: Any | None
