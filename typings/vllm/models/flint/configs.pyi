# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers.configuration_utils import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class FlintConfig(PreTrainedConfig):
    model_type: str = ...
    keys_to_ignore_at_inference: list[str] = ...
    def __init__(
        self,
        vocab_size: int = 150144,
        hidden_size: int = 2048,
        intermediate_size: int = 6144,
        num_hidden_layers: int = 49,
        num_attention_heads: int = 32,
        num_key_value_heads: int = 4,
        head_dim: int = 128,
        hidden_act: str = 'silu',
        max_position_embeddings: int = 262144,
        initializer_range: float = 0.02,
        rms_norm_eps: float = 1e-06,
        use_cache: bool = True,
        tie_word_embeddings: bool = False,
        rope_theta: float = 10000.0,
        rope_parameters: dict[str, Any] | None = None,
        attention_bias: bool = False,
        attention_dropout: float = 0.0,
        use_sliding_window: bool = True,
        sliding_window: int | None = 513,
        layer_types: list[str] | None = None,
        no_rope_layer_indices: list[int] | None = None,
        moe_intermediate_size: int = 512,
        shared_expert_intermediate_size: int = 1024,
        num_experts_per_tok: int = 6,
        num_experts: int = 256,
        norm_topk_prob: bool = True,
        router_score_function: str = 'sigmoid',
        mlp_only_layers: list[int] | None = None,
        **kwargs: Any,
    ) -> None: ...
    vocab_size: int
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int
    head_dim: int
    hidden_act: str
    max_position_embeddings: int
    initializer_range: float
    rms_norm_eps: float
    use_cache: bool
    rope_theta: float
    rope_parameters: dict[str, Any]
    attention_bias: bool
    attention_dropout: float
    use_sliding_window: bool
    sliding_window: int | None
    layer_types: list[str]
    no_rope_layer_indices: list[int]
    moe_intermediate_size: int
    shared_expert_intermediate_size: int
    num_experts_per_tok: int
    num_experts: int
    norm_topk_prob: bool
    router_score_function: str
    mlp_only_layers: list[int]
__all__ = ['FlintConfig']
