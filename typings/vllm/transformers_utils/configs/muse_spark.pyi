# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from typing import Any
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class _SubConfigArgs:
    def _update(self, data: dict[str, Any] | None, kwargs: dict[str, Any]) -> None: ...
    def to_dict(self) -> dict[str, Any]: ...
class MoEArgs(_SubConfigArgs):
    def __init__(self, data: dict[str, Any] | None = None, **kwargs: Any) -> None: ...
    is_enabled: bool
    topk: int
    num_experts: int
    router_in_fp32: bool
    route_scale: float
    override_routed_hidden_dim: int | None
    override_shared_hidden_dim: int | None
    interleave_moe_layer_step: int
    n_dense_layers_before_moe: int
    use_shared_expert: bool
    router_score_normalization: str
    compression_factor: float | None
    use_pre_expert_norm: bool
    use_post_expert_norm: bool
    router_score_division_eps: float | None
class GatedDeltaNetArgs(_SubConfigArgs):
    def __init__(self, data: dict[str, Any] | None = None, **kwargs: Any) -> None: ...
    enable: bool
    mode: str
    use_gate: bool
    use_short_conv: bool
    conv_size: int
    num_heads: int | None
    head_dim: int | None
    gated_delta_net_use_low_rank_proj: bool
    low_rank_compression_ratio: int
class MetapArgs(_SubConfigArgs):
    def __init__(self, data: dict[str, Any] | None = None, **kwargs: Any) -> None: ...
    use_metap: bool
    use_metap_output_multiplier_without_metap: bool
    metap_mode: str
    base_width: float
    router_has_one_inf_dim: bool
    m_emb: float | None
class MuseSparkDSparkConfig(PreTrainedConfig):
    model_type: str = ...
    rope_is_neox_style: bool = ...
    has_no_defaults_at_init: bool = ...
    keys_to_ignore_at_inference: list[str] = ...
    def __init__(
        self,
        draft_vocab_size: int | None = None,
        draft_position_mode: str | None = None,
        vocab_size: int = 202048,
        hidden_size: int = 5120,
        num_hidden_layers: int = 48,
        num_attention_heads: int = 40,
        num_key_value_heads: int | None = 8,
        head_dim: int = 128,
        non_linearity: str = 'swiglu',
        max_position_embeddings: int = ...,
        rms_norm_eps: float = 1e-05,
        rms_post_norm_eps: float | None = None,
        norm_affine: bool = True,
        post_norm_affine: bool = True,
        post_norm_gain_center_type: str = 'one',
        norm_zero_centered_gamma: bool = False,
        pad_token_id: int | None = None,
        bos_token_id: int = 200000,
        eos_token_id: int | list[int] | None = None,
        tie_word_embeddings: bool = False,
        moe: dict[Any, Any] | MoEArgs | None = None,
        use_qk_norm: bool = True,
        use_residual_gate: bool = False,
        rope_theta: float = 500000,
        use_rope: bool = True,
        rope_use_fp32_in_outer_product: bool = True,
        every_n_layers_nope: int | None = None,
        use_sqrt_attn_scaling: bool = False,
        global_attn_cfg: Any = None,
        ffn_dim_multiplier: float = 1.0,
        metap: dict[Any, Any] | MetapArgs | None = None,
        use_fp32_for_output: bool = False,
        numerics_args: dict[Any, Any] | None = None,
        output_soft_cap_temp: Any = None,
        normalize_tok_embeddings: bool = False,
        use_attn_o_gate: bool = False,
        use_attn_o_norm: bool = False,
        residual_dtype: str = 'bf16',
        output_norm_gain_center_type: str = 'zero',
        use_ffn_learnable_scales: bool = False,
        hf_overrides: dict[Any, Any] | None = None,
        every_n_layers_global: int | None = None,
        gated_delta_net: dict[Any, Any] | GatedDeltaNetArgs | None = None,
        attn_temperature_tuning_floor_scale: float | None = None,
        attn_temperature_tuning_layers: Any = None,
        attn_temperature_tuning_q_scale_constant: Any = None,
        boi_token_index: int = 200080,
        eoi_token_index: int = 200081,
        image_token_index: int = 200092,
        **kwargs: Any,
    ) -> None: ...
    def to_dict(self) -> dict[str, Any]: ...
    boi_token_index: int
    eoi_token_index: int
    image_token_index: int
    use_sqrt_attn_scaling: bool
    vocab_size: int
    max_position_embeddings: int
    hidden_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int
    rms_norm_eps: float
    rms_post_norm_eps: float | None
    norm_affine: bool
    post_norm_affine: bool
    post_norm_gain_center_type: str
    norm_zero_centered_gamma: bool
    output_norm_gain_center_type: str
    head_dim: int
    use_qk_norm: bool
    use_attn_o_gate: bool
    use_attn_o_norm: bool
    use_residual_gate: bool
    residual_dtype: dtype
    use_ffn_learnable_scales: bool
    moe: MoEArgs
    use_rope: bool
    rope_theta: float
    every_n_layers_nope: int | None
    every_n_layers_global: int | None
    rope_use_fp32_in_outer_product: bool
    global_attn_cfg: Any | None
    gated_delta_net: GatedDeltaNetArgs
    attn_temperature_tuning_floor_scale: float | None
    attn_temperature_tuning_layers: Any
    attn_temperature_tuning_q_scale_constant: Any
    intermediate_size_mlp: int
    intermediate_size_shared_experts: int
    intermediate_size_routed_experts: int
    metap: MetapArgs
    num_local_experts: int
    numerics_args: dict[Any, Any]
    use_fp32_for_output: bool
    output_soft_cap_temp: Any
    normalize_tok_embeddings: bool
    hf_overrides: dict[Any, Any] | None
    draft_position_mode: str
    draft_vocab_size: int
    architectures: list[str]
class MuseSparkTextConfig(PreTrainedConfig):
    model_type: str = ...
    base_config_key: str = ...
    has_no_defaults_at_init: bool = ...
    def __init__(self, use_cache: bool = True, **kwargs: Any) -> None: ...
    use_cache: bool
class MuseSparkVisionConfig(PreTrainedConfig):
    model_type: str = ...
    base_config_key: str = ...
    has_no_defaults_at_init: bool = ...
    def __init__(self, **kwargs: Any) -> None: ...
class MuseSparkAudioConfig(PreTrainedConfig):
    model_type: str = ...
    base_config_key: str = ...
    has_no_defaults_at_init: bool = ...
    def __init__(self, **kwargs: Any) -> None: ...
class MuseSparkConfig(PreTrainedConfig):
    model_type: str = ...
    has_no_defaults_at_init: bool = ...
    sub_configs: dict[str, type[object]] = ...
    def __init__(
        self,
        text_config: dict[str, Any] | MuseSparkTextConfig | None = None,
        vision_config: dict[str, Any] | MuseSparkVisionConfig | None = None,
        audio_config: dict[str, Any] | MuseSparkAudioConfig | None = None,
        projector_hidden_size: int | None = None,
        out_hidden_size: int | None = None,
        projector_hidden_act: str = 'gelu',
        **kwargs: Any,
    ) -> None: ...
    projector_hidden_size: int
    out_hidden_size: int
    projector_hidden_act: str
    architectures: list[str]
__all__ = [
    'MuseSparkConfig',
    'MuseSparkTextConfig',
    'MuseSparkVisionConfig',
    'MuseSparkAudioConfig',
    'MuseSparkDSparkConfig',
]
