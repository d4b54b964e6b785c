# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class MiniCPM5MoEConfig(PreTrainedConfig):
    model_type: str = ...
    keys_to_ignore_at_inference: list[str] = ...
    def __init__(
        self,
        vocab_size: int = 130560,
        hidden_size: int = 2048,
        intermediate_size: int = 8192,
        num_hidden_layers: int = 28,
        num_attention_heads: int = 32,
        num_key_value_heads: int | None = 2,
        head_dim: int | None = 128,
        hidden_act: str = 'silu',
        max_position_embeddings: int = 524288,
        initializer_range: float = 0.02,
        rms_norm_eps: float = 1e-06,
        use_cache: bool = True,
        pad_token_id: int | None = 1,
        bos_token_id: int | None = 0,
        eos_token_id: int | list[int] | tuple[int, ...] | None = (1, 130073),
        tie_word_embeddings: bool = False,
        rope_theta: float = 5000000.0,
        rope_parameters: dict[Any, Any] | None = None,
        attention_bias: bool = False,
        attention_dropout: float = 0.0,
        mlp_bias: bool = False,
        first_k_dense_replace: int = 1,
        n_routed_experts: int = 160,
        n_shared_experts: int = 1,
        routed_scaling_factor: float = 3.66,
        topk_method: str = 'greedy',
        num_experts_per_tok: int | None = 16,
        moe_intermediate_size: int = 512,
        n_group: int = 1,
        topk_group: int = 1,
        norm_topk_prob: bool = True,
        use_gated_attention: bool = True,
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
    rope_parameters: dict[Any, Any]
    rope_theta: float
    attention_bias: bool
    attention_dropout: float
    mlp_bias: bool
    first_k_dense_replace: int
    n_routed_experts: int
    n_shared_experts: int
    routed_scaling_factor: float
    topk_method: str
    num_experts_per_tok: int | None
    moe_intermediate_size: int
    n_group: int
    topk_group: int
    norm_topk_prob: bool
    use_gated_attention: bool
