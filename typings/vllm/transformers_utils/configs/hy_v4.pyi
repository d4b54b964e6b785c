# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from huggingface_hub.dataclasses import strict  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.configuration_utils import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.modeling_rope_utils import RopeParameters  # type: ignore[attr-defined, import-not-found, import-untyped]
@strict
class HYV4Config(PreTrainedConfig):
    model_type: str = ...
    keys_to_ignore_at_inference: list[str] = ...
    ignore_keys_at_rope_validation: set[str] = ...
    attribute_map: dict[str, str] = ...
    base_model_tp_plan: dict[str, str] = ...
    base_model_pp_plan: dict[str, tuple[list[str], list[str]]] = ...
    vocab_size: int = 120832
    hidden_size: int = 2816
    intermediate_size: int = 6912
    moe_intermediate_size: int = 768
    num_hidden_layers: int = 34
    num_attention_heads: int = 32
    num_key_value_heads: int = 32
    head_dim: int = 256
    hidden_act: str = 'silu'
    max_position_embeddings: int = 262144
    initializer_range: float = 0.006
    rms_norm_eps: float = 1e-05
    use_cache: bool = True
    pad_token_id: int | None = 120002
    bos_token_id: int | None = 120000
    eos_token_id: int | list[int] | None = 120025
    tie_word_embeddings: bool = False
    attention_bias: bool = False
    attention_dropout: float = 0.0
    n_routed_experts: int = 256
    n_shared_experts: int = 1
    num_experts_per_tok: int = 8
    routed_scaling_factor: float = 2.827
    norm_topk_prob: bool = True
    q_lora_rank: int = 1536
    kv_lora_rank: int = 512
    qk_nope_head_dim: int = 192
    qk_rope_head_dim: int = 64
    v_head_dim: int = 256
    mlp_layer_types: list[str] | None = None
    layer_types: list[str] | None = None
    index_topk: int = 2048
    index_head_dim: int = 128
    index_n_heads: int = 16
    indexer_types: list[str] | None = None
    enable_lm_head_fp32: bool = True
    enable_ihc: bool = True
    hc_mult: int = 4
    hc_magnitude: float = 2.0
    hc_eps: float = 1e-06
    gated_mla: bool = True
    gating_type: str = 'elementwise'
    learnable_sink: bool = True
    learnable_sink_init: float = 0.0
    swiglu_limit: float = 10.0
    rope_parameters: RopeParameters | dict[Any, Any] | None = None
    num_nextn_predict_layers: int = 1
    mtp_loss_factor: float = 0.1
    def __post_init__(self, **kwargs: Any) -> None: ...
    qk_head_dim: int
    head_dtype: str
class HYV4VLVisionConfig(PreTrainedConfig):
    model_type: str = ...
    base_config_key: str = ...
    def __init__(
        self,
        hidden_size: Any = 1152,
        intermediate_size: Any = 4304,
        num_hidden_layers: Any = 27,
        num_attention_heads: Any = 16,
        num_channels: Any = 3,
        patch_size: Any = 16,
        spatial_merge_size: Any = 2,
        spatial_patch_size: Any = 1,
        temporal_patch_size: Any = 1,
        out_hidden_size: Any = None,
        hidden_act: Any = 'gelu',
        rms_norm_eps: Any = 1e-05,
        max_image_size: Any = 2048,
        interpolate_mode: Any = 'bilinear',
        cat_extra_token: Any = 0,
        perceive_pre_norm: Any = True,
        perceive_post_norm: Any = True,
        projector_type: Any = None,
        perceive_intermediate_size: Any = None,
        use_image_newline_token: Any = True,
        use_2d_rope: Any = False,
        rope_2d_theta: Any = 10000.0,
        rope_2d_percent: Any = 1.0,
        **kwargs: Any,
    ) -> None: ...
    hidden_size: Any
    intermediate_size: Any
    num_hidden_layers: Any
    num_attention_heads: Any
    num_channels: Any
    patch_size: Any
    spatial_merge_size: Any
    spatial_patch_size: Any
    temporal_patch_size: Any
    out_hidden_size: Any
    hidden_act: Any
    rms_norm_eps: Any
    max_image_size: Any
    interpolate_mode: Any
    cat_extra_token: Any
    perceive_pre_norm: Any
    perceive_post_norm: Any
    projector_type: Any
    perceive_intermediate_size: Any
    use_image_newline_token: Any
    use_2d_rope: Any
    rope_2d_theta: Any
    rope_2d_percent: Any
class HYV4VLConfig(PreTrainedConfig):
    model_type: str = ...
    architectures: list[str] | None = None
    sub_configs: dict[str, type[HYV4VLVisionConfig]] = ...
    keys_to_ignore_at_inference: list[str] = ...
    ignore_keys_at_rope_validation: set[str] = ...
    def __init__(
        self,
        text_config: Any = None,
        vision_config: Any = None,
        image_start_token_id: Any = 120118,
        image_end_token_id: Any = 120119,
        image_token_id: Any = 120120,
        image_newline_token_id: Any = 120121,
        video_start_token_id: Any = 120122,
        video_end_token_id: Any = 120123,
        video_token_id: Any = 120124,
        **kwargs: Any,
    ) -> None: ...
    default_architecture: str = ...
    @staticmethod
    def _prepare_text_config(text_kwargs: Any) -> None: ...
    def __getattr__(self, name: Any) -> Any: ...
    text_config: HYV4VLVisionConfig
    vision_config: HYV4VLVisionConfig
    image_start_token_id: Any
    image_end_token_id: Any
    image_token_id: Any
    image_newline_token_id: Any
    video_start_token_id: Any
    video_end_token_id: Any
    video_token_id: Any
    head_dtype: Any
__all__ = ['HYV4Config', 'HYV4VLConfig', 'HYV4VLVisionConfig']
