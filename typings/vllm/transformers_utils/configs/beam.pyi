# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers.configuration_utils import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class BeamConfig(PreTrainedConfig):
    model_type: str = ...
    keys_to_ignore_at_inference: list[str] = ...
    def __init__(
        self,
        vocab_size: int = 151936,
        hidden_size: int = 2048,
        intermediate_size: int = 6144,
        num_hidden_layers: int = 24,
        num_attention_heads: int = 32,
        num_key_value_heads: int = 4,
        head_dim: int | None = None,
        hidden_act: str = 'silu',
        max_position_embeddings: int = 32768,
        rms_norm_eps: float = 1e-06,
        tie_word_embeddings: bool = False,
        sliding_window: int = 4096,
        layer_types: list[str] | None = None,
        mlp_layer_types: list[str] | None = None,
        moe_intermediate_size: int = 768,
        num_experts_per_tok: int = 8,
        num_experts: int = 128,
        norm_topk_prob: bool = True,
        n_group: int | None = None,
        topk_group: int | None = None,
        routed_scaling_factor: float = 1.0,
        final_logit_softcapping: float | None = None,
        pad_token_id: int | None = None,
        bos_token_id: int | None = None,
        eos_token_id: int | None = None,
        **kwargs: Any,
    ) -> None: ...
    vocab_size: int
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int
    head_dim: int | None
    hidden_act: str
    max_position_embeddings: int
    rms_norm_eps: float
    sliding_window: int
    layer_types: list[str]
    mlp_layer_types: list[str]
    moe_intermediate_size: int
    num_experts_per_tok: int
    num_experts: int
    norm_topk_prob: bool
    n_group: int | None
    topk_group: int | None
    routed_scaling_factor: float
    final_logit_softcapping: float | None
__all__ = ['BeamConfig']
