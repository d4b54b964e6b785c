# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers.configuration_utils import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class RicursiveConfig(PreTrainedConfig):
    model_type: str = ...
    keys_to_ignore_at_inference: list[str] = ...
    def __init__(
        self,
        vocab_size: int = 100352,
        hidden_size: int = 5120,
        intermediate_size: int = 40960,
        num_hidden_layers: int = 80,
        num_attention_heads: int = 80,
        num_key_value_heads: int = 8,
        head_dim: int = 128,
        hidden_act: str = 'silu',
        max_position_embeddings: int = 2097152,
        rms_norm_eps: float = 1e-06,
        rope_theta: float = 10000.0,
        sliding_window: int = 1024,
        layer_types: list[str] | None = None,
        use_gated_attention: bool = True,
        gate_full_precision: bool = True,
        use_valres: bool = False,
        ffn_clamp_threshold: float | None = None,
        embed_scale: float | None = None,
        tie_word_embeddings: bool = False,
        pad_token_id: int | None = None,
        bos_token_id: int | None = None,
        eos_token_id: int | list[int] | None = None,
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
    rms_norm_eps: float
    sliding_window: int
    layer_types: list[str]
    use_gated_attention: bool
    gate_full_precision: bool
    use_valres: bool
    ffn_clamp_threshold: float | None
    embed_scale: float | None
__all__ = ['RicursiveConfig']
