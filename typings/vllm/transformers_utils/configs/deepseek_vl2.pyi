# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from huggingface_hub.dataclasses import strict  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers import DeepseekV2Config, PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class VisionEncoderConfig(PreTrainedConfig):
    model_type: str = 'vision'
    model_name: str = 'vit_so400m_patch14_siglip_384.webli'
    image_size: int = 384
    patch_size: int = 16
    width: int = 1024
    layers: int = 24
    heads: int = 16
    mlp_ratio: int = 4
    global_pool: str = 'map'
    ignore_head: bool = True
    class_token: bool = False
    num_classes: int = 0
    use_checkpoint: bool = False
    weight_init: str = 'skip'
    deterministic: bool = False
    num_recomputing_layers: int = 0
    def __init__(
        self,
        model_name: str = 'vit_so400m_patch14_siglip_384.webli',
        image_size: int = 384,
        patch_size: int = 16,
        width: int = 1024,
        layers: int = 24,
        heads: int = 16,
        mlp_ratio: int = 4,
        global_pool: str = 'map',
        ignore_head: bool = True,
        class_token: bool = False,
        num_classes: int = 0,
        use_checkpoint: bool = False,
        **kwargs: Any,
    ) -> None: ...
class MlpProjectorConfig(PreTrainedConfig):
    model_type: str = ...
    projector_type: str = 'downsample_mlp_gelu'
    input_dim: int = 1152
    n_embed: int = 2048
    depth: int = 2
    mlp_ratio: int = 1
    downsample_ratio: int = 2
    token_pooling: bool = False
    def __init__(
        self,
        projector_type: str = 'downsample_mlp_gelu',
        input_dim: int = 1152,
        n_embed: int = 2048,
        depth: int = 2,
        mlp_ratio: int = 1,
        downsample_ratio: int = 2,
        **kwargs: Any,
    ) -> None: ...
@strict
class DeepseekVLV2TextConfig(DeepseekV2Config):
    kv_lora_rank: int | None = ...
class DeepseekVLV2Config(PreTrainedConfig):
    model_type: str = ...
    tile_tag: str = '2D'
    global_view_pos: str = 'head'
    candidate_resolutions: tuple[tuple[int, int]] = ((384, 384),)
    def __init__(
        self,
        tile_tag: str = 'tile_tag',
        global_view_pos: str = 'head',
        candidate_resolutions: tuple[tuple[int, int]] = ((384, 384),),
        **kwargs: Any,
    ) -> None: ...
    vision_config: VisionEncoderConfig
    projector_config: MlpProjectorConfig
    text_config: DeepseekVLV2TextConfig
    vocab_size: Any
