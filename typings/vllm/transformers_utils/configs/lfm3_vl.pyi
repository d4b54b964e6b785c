# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers.configuration_utils import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.transformers_utils.configs.lfm3 import Lfm3Config
class Lfm3VlVisionConfig(PreTrainedConfig):
    model_type: str = ...
    base_config_key: str = ...
    def __init__(
        self,
        hidden_size: int = 1024,
        intermediate_size: int = 2560,
        num_hidden_layers: int = 14,
        num_attention_heads: int = 16,
        num_key_value_heads: int = 8,
        layer_types: list[str] | None = None,
        patch_size: int = 16,
        temporal_patch_size: int = 2,
        in_channels: int = 3,
        spatial_merge_size: int = 2,
        conv_kernel_size: int = 3,
        norm_eps: float = 1e-05,
        initializer_range: float = 0.02,
        rope_parameters: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> None: ...
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int
    layer_types: list[str]
    patch_size: int
    temporal_patch_size: int
    in_channels: int
    spatial_merge_size: int
    conv_kernel_size: int
    norm_eps: float
    initializer_range: float
    rope_parameters: dict[str, Any]
class Lfm3VlConfig(PreTrainedConfig):
    model_type: str = ...
    sub_configs: dict[str, type] = ...
    def __init__(
        self,
        vision_config: dict[Any, Any] | Lfm3VlVisionConfig | None = None,
        text_config: dict[Any, Any] | Lfm3Config | None = None,
        image_token_id: int = 125030,
        video_token_id: int = 125029,
        vision_start_token_id: int = 125009,
        vision_end_token_id: int = 125010,
        projector_hidden_act: str = 'gelu',
        projector_hidden_size: int = 4096,
        projector_bias: bool = True,
        tie_word_embeddings: bool = True,
        **kwargs: Any,
    ) -> None: ...
    vision_config: Lfm3VlVisionConfig
    text_config: Lfm3Config
    image_token_id: int
    video_token_id: int
    vision_start_token_id: int
    vision_end_token_id: int
    projector_hidden_act: str
    projector_hidden_size: int
    projector_bias: bool
