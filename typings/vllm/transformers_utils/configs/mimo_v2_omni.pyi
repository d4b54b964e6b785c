# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class Mimo_VLVisionConfig(PreTrainedConfig):
    model_type: str = ...
    base_config_key: str = ...
    def __init__(
        self,
        depth: Any = 28,
        hidden_size: Any = 1280,
        hidden_act: Any = 'silu',
        intermediate_size: Any = 4608,
        num_heads: Any = 32,
        in_channels: Any = 3,
        patch_size: Any = 16,
        spatial_merge_size: Any = 2,
        temporal_patch_size: Any = 2,
        tokens_per_second: Any = 2,
        window_size: Any = 128,
        out_hidden_size: Any = 2048,
        fullatt_block_indexes: Any = None,
        initializer_range: Any = 0.02,
        kv_channels: Any = 64,
        qk_channels: Any = 64,
        num_query_groups: Any = 4,
        num_key_value_heads: Any = 8,
        vit_window_attn_types: Any = None,
        visual_token_window_size: Any = 64,
        **kwargs: Any,
    ) -> None: ...
    depth: Any
    hidden_size: Any
    hidden_act: Any
    intermediate_size: Any
    num_heads: Any
    num_key_value_heads: Any
    in_channels: Any
    patch_size: Any
    spatial_merge_size: Any
    temporal_patch_size: Any
    tokens_per_second: Any
    window_size: Any
    fullatt_block_indexes: Any | list[int | Any]
    out_hidden_size: Any
    initializer_range: Any
    kv_channels: Any
    qk_channels: Any
    num_query_groups: Any
    vit_window_attn_types: Any | list[Any]
    visual_token_window_size: Any
