# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class Moondream3VisionConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        enc_dim: int = 1152,
        enc_patch_size: int = 14,
        enc_n_layers: int = 27,
        enc_ff_dim: int = 4304,
        enc_n_heads: int = 16,
        proj_inner_dim: int = 8192,
        crop_size: int = 378,
        max_crops: int = 12,
        overlap_margin: int = 4,
        **kwargs: Any,
    ) -> None: ...
    enc_dim: int
    enc_patch_size: int
    enc_n_layers: int
    enc_ff_dim: int
    enc_n_heads: int
    proj_inner_dim: int
    crop_size: int
    max_crops: int
    overlap_margin: int
    hidden_size: int
    num_attention_heads: int
    num_hidden_layers: int
    intermediate_size: int
    patch_size: int
    image_size: int
class Moondream3TextConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        dim: int = 2048,
        ff_dim: int = 8192,
        n_layers: int = 24,
        vocab_size: int = 51200,
        max_context: int = 4096,
        n_heads: int = 32,
        n_kv_heads: int = 32,
        prefix_attn: int = 730,
        rope_theta: float = 1500000.0,
        moe: dict[Any, Any] | None = None,
        **kwargs: Any,
    ) -> None: ...
    dim: int
    ff_dim: int
    n_layers: int
    n_heads: int
    n_kv_heads: int
    prefix_attn: int
    max_context: int
    rope_theta: float
    moe_start_layer: Any
    moe_num_experts: Any
    moe_experts_per_token: Any
    moe_expert_inner_dim: Any
    hidden_size: int
    num_attention_heads: int
    num_key_value_heads: int
    num_hidden_layers: int
    intermediate_size: int
    vocab_size: int
    max_position_embeddings: int
    bos_token_id: int
    eos_token_id: int
    num_local_experts: Any
    num_experts_per_tok: Any
class Moondream3Config(PreTrainedConfig):
    model_type: str = ...
    is_composition: bool = ...
    def __init__(self, config: dict[Any, Any] | None = None, **kwargs: Any) -> None: ...
    def get_text_config(self, decoder: bool = False) -> Moondream3TextConfig: ...
    text_config: Moondream3TextConfig
    vision_config: Moondream3VisionConfig
    config: dict[Any, Any]
    answer_token_id: Any
    hidden_size: int
    num_attention_heads: int
    num_key_value_heads: int
    num_hidden_layers: int
    vocab_size: int
    intermediate_size: int
    bos_token_id: int
    eos_token_id: int
