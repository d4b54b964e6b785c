# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers.configuration_utils import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class PerceptionEncoderConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        hidden_act: str = 'quick_gelu',
        patch_size: int = 14,
        width: int = 1536,
        layers: int = 47,
        heads: int = 16,
        mlp_ratio: float = ...,
        output_dim: int | None = None,
        ls_init_value: float = 0.1,
        drop_path: float = 0.0,
        image_size: int = 728,
        use_abs_posemb: bool = True,
        use_cls_token: bool = False,
        use_rope2d: bool = True,
        pool_type: str = 'none',
        attn_pooler_heads: int = 8,
        use_ln_pre: bool = True,
        use_ln_post: bool = False,
        **kwargs: Any,
    ) -> None: ...
    hidden_act: str
    patch_size: int
    width: int
    layers: int
    heads: int
    mlp_ratio: float
    output_dim: int | None
    ls_init_value: float
    drop_path: float
    image_size: int
    use_abs_posemb: bool
    use_cls_token: bool
    use_rope2d: bool
    pool_type: str
    attn_pooler_heads: int
    use_ln_pre: bool
    use_ln_post: bool
class Step5Config(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        hidden_size: int = 5120,
        intermediate_size: int = 13312,
        num_attention_heads: int = 40,
        num_attention_groups: int = 8,
        num_hidden_layers: int = 48,
        max_seq_len: int = 4096,
        vocab_size: int = 65536,
        tie_word_embeddings: bool = False,
        rms_norm_eps: float = 1e-05,
        use_moe: bool = False,
        moe_intermediate_size: int = 10240,
        moe_num_experts: int = 16,
        moe_top_k: int = 4,
        rope_theta: float | list[float] | None = 500000,
        rope_parameters: dict[str, Any] | None = None,
        head_dim: int | None = None,
        share_expert_dim: int | None = None,
        norm_dtype: str = 'bf16',
        norm_expert_weight: bool = True,
        bos_token_id: list[int] | int | None = None,
        eos_token_id: list[int] | int | None = None,
        moe_router_activation: str = 'sigmoid',
        moe_router_scaling_factor: float = 1.0,
        att_impl_type: str = 'GQA',
        use_head_wise_attn_gate: bool = False,
        use_moe_router_bias: bool = False,
        need_fp32_gate: bool = False,
        layer_types: list[str] | None = None,
        use_rope_layers: list[bool] | None = None,
        partial_rotary_factors: list[float] | None = None,
        yarn_only_types: list[str] | None = None,
        attention_other_setting: dict[str, Any] | None = None,
        num_nextn_predict_layers: int = 0,
        swa_num_attention_heads: int | None = None,
        swiglu_limits: list[float] | None = None,
        swiglu_limits_shared: list[float] | None = None,
        zero_centered: bool = True,
        fp32_residual_connection: bool = False,
        max_position_embeddings: int | None = None,
        **kwargs: Any,
    ) -> None: ...
    hidden_size: int
    intermediate_size: int
    num_attention_heads: int
    num_attention_groups: int
    num_hidden_layers: int
    max_seq_len: int
    vocab_size: int
    rms_norm_eps: float
    use_moe: bool
    moe_intermediate_size: int
    moe_num_experts: int
    num_experts_per_tok: int
    moe_top_k: int
    rope_theta: float | list[float] | None
    rope_parameters: dict[str, Any] | None
    head_dim: int | None
    share_expert_dim: int
    norm_dtype: str
    norm_expert_weight: bool
    max_position_embeddings: int
    moe_router_activation: str
    moe_router_scaling_factor: float
    use_moe_router_bias: bool
    need_fp32_gate: bool
    att_impl_type: str
    use_head_wise_attn_gate: bool
    layer_types_with_mtp: list[str] | None
    layer_types: list[str] | None
    use_rope_layers: list[bool] | None
    partial_rotary_factors: list[float] | None
    yarn_only_types: list[str] | None
    attention_other_setting: dict[str, Any] | None
    num_nextn_predict_layers: int
    swa_num_attention_heads: int | None
    swiglu_limits: list[float] | None
    swiglu_limits_shared: list[float] | None
    zero_centered: bool
    fp32_residual_connection: bool
    bos_token_id: list[int] | int
    eos_token_id: list[int] | int
class Step5VLConfig(PreTrainedConfig):
    model_type: str = ...
    architectures: list[str] = ...
    sub_configs: dict[str, type] = ...
    def __init__(
        self,
        vision_config: dict[str, Any] | PerceptionEncoderConfig | None = None,
        text_config: dict[str, Any] | Step5Config | None = None,
        understand_projector_stride: int = 2,
        projector_bias: bool = False,
        image_token_id: int = 128001,
        **kwargs: Any,
    ) -> None: ...
    vision_config: PerceptionEncoderConfig
    text_config: Step5Config
    understand_projector_stride: int
    projector_bias: bool
    hidden_size: int
    image_token_id: int
