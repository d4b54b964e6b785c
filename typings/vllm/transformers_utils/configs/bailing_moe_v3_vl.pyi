# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers.configuration_utils import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
def _normalize_mrope_parameters(config: PreTrainedConfig, mrope_section: list[int]) -> None: ...
def _build_layer_types(num_hidden_layers: int, layer_group_size: int) -> list[str]: ...
class BailingMoeV3TextConfig(PreTrainedConfig):
    model_type: str = ...
    base_config_key: str = ...
    keys_to_ignore_at_inference: list[str] = ...
    ignore_keys_at_rope_validation: set[str] = ...
    def __init__(
        self,
        *,
        vocab_size: int = 157184,
        hidden_size: int = 2048,
        intermediate_size: int = 5120,
        num_hidden_layers: int = 20,
        num_attention_heads: int = 16,
        num_key_value_heads: int = 4,
        hidden_act: str = 'silu',
        use_qkv_bias: bool = False,
        use_bias: bool = False,
        rms_norm_eps: float = 1e-06,
        tie_word_embeddings: bool = False,
        embedding_dropout: float = 0.0,
        attention_dropout: float = 0.0,
        output_dropout: float = 0.0,
        initializer_range: float = 0.02,
        max_position_embeddings: int = 32768,
        rope_theta: float = 600000.0,
        rope_parameters: dict[str, Any] | None = None,
        partial_rotary_factor: float | None = None,
        mrope_section: list[int] | tuple[int, ...] | None = None,
        use_cache: bool = True,
        max_window_layers: int = 20,
        pad_token_id: int = 156892,
        eos_token_id: int = 156892,
        num_experts: int = 256,
        num_shared_experts: int = 1,
        num_experts_per_tok: int = 8,
        n_group: int = 8,
        topk_group: int = 4,
        moe_intermediate_size: int = 512,
        moe_shared_expert_intermediate_size: int = 512,
        first_k_dense_replace: int = 1,
        head_dim: int | None = 128,
        output_router_logits: bool = False,
        use_qk_norm: bool = True,
        num_nextn_predict_layers: int = 0,
        mtp_loss_scaling_factor: float = 0,
        moe_router_enable_expert_bias: bool = True,
        routed_scaling_factor: float = 1.0,
        layer_group_size: int = 5,
        layer_types: list[str] | None = None,
        layers_block_type: list[str] | None = None,
        kv_lora_rank: int = 512,
        q_lora_rank: int | None = None,
        qk_rope_head_dim: int = 64,
        v_head_dim: int = 128,
        qk_nope_head_dim: int = 128,
        rope_interleave: bool = True,
        score_function: str = 'sigmoid',
        scoring_func: str = 'sigmoid',
        seq_aux: bool = True,
        topk_method: str = 'noaux_tc',
        router_dtype: str = 'fp32',
        gated_attention_proj_granularity_type: str | None = None,
        no_kda_lora: bool = False,
        kda_safe_gate: bool = False,
        kda_lower_bound: float | None = None,
        short_conv_kernel_size: int = 4,
        architectures: list[str] | None = None,
        **kwargs: Any,
    ) -> None: ...
    rope_parameters: dict[str, Any]
    vocab_size: int
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int
    hidden_act: str
    use_qkv_bias: bool
    use_bias: bool
    rms_norm_eps: float
    embedding_dropout: float
    attention_dropout: float
    output_dropout: float
    initializer_range: float
    max_position_embeddings: int
    rope_theta: float
    partial_rotary_factor: float | None
    use_cache: bool
    max_window_layers: int
    num_experts: int
    num_shared_experts: int
    num_experts_per_tok: int
    n_group: int
    topk_group: int
    moe_intermediate_size: int
    moe_shared_expert_intermediate_size: int
    first_k_dense_replace: int
    head_dim: int
    output_router_logits: bool
    use_qk_norm: bool
    num_nextn_predict_layers: int
    mtp_loss_scaling_factor: float
    moe_router_enable_expert_bias: bool
    routed_scaling_factor: float
    layer_group_size: int
    kv_lora_rank: int
    q_lora_rank: int | None
    qk_rope_head_dim: int
    v_head_dim: int
    qk_nope_head_dim: int
    qk_head_dim: int
    rope_interleave: bool
    score_function: str
    scoring_func: str
    seq_aux: bool
    topk_method: str
    router_dtype: str
    gated_attention_proj_granularity_type: str | None
    no_kda_lora: bool
    kda_safe_gate: bool
    kda_lower_bound: float | None
    short_conv_kernel_size: int
    layer_types: list[str]
class BailingMoeV3VisionConfig(PreTrainedConfig):
    model_type: str = ...
    base_config_key: str = ...
    def __init__(
        self,
        *,
        depth: int = 27,
        hidden_size: int = 1152,
        hidden_act: str = 'gelu_pytorch_tanh',
        intermediate_size: int = 4304,
        num_heads: int = 16,
        in_channels: int = 3,
        patch_size: int = 16,
        spatial_merge_size: int = 2,
        temporal_patch_size: int = 2,
        out_hidden_size: int = 3584,
        num_position_embeddings: int = 2304,
        deepstack_visual_indexes: list[int] | None = None,
        disable_merger_proj: bool = False,
        initializer_range: float = 0.02,
        **kwargs: Any,
    ) -> None: ...
    depth: int
    hidden_size: int
    hidden_act: str
    intermediate_size: int
    num_heads: int
    in_channels: int
    patch_size: int
    spatial_merge_size: int
    temporal_patch_size: int
    out_hidden_size: int
    num_position_embeddings: int
    deepstack_visual_indexes: list[int]
    initializer_range: float
    disable_merger_proj: bool
class BailingMoeV3VLConfig(PreTrainedConfig):
    model_type: str = ...
    keys_to_ignore_at_inference: list[str] = ...
    sub_configs: dict[str, type[BailingMoeV3VisionConfig]] = ...
    def __init__(
        self,
        *,
        text_config: BailingMoeV3TextConfig | dict[str, Any] | None = None,
        vision_config: BailingMoeV3VisionConfig | dict[str, Any] | None = None,
        image_token_id: int = 151655,
        video_token_id: int = 151656,
        vision_start_token_id: int = 151652,
        vision_end_token_id: int = 151653,
        tie_word_embeddings: bool = False,
        mrope_section: list[int] | tuple[int, ...] | None = None,
        architectures: list[str] | None = None,
        **kwargs: Any,
    ) -> None: ...
    text_config: BailingMoeV3TextConfig
    mrope_section: list[int]
    vision_config: BailingMoeV3VisionConfig
    image_token_id: int
    video_token_id: int
    vision_start_token_id: int
    vision_end_token_id: int
__all__ = ['BailingMoeV3TextConfig', 'BailingMoeV3VisionConfig', 'BailingMoeV3VLConfig']
