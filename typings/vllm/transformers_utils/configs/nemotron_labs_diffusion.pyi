# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class NemotronLabsDiffusionConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        vocab_size: int = 131072,
        hidden_size: int = 3072,
        intermediate_size: int = 9216,
        num_hidden_layers: int = 26,
        num_attention_heads: int = 32,
        num_key_value_heads: int = 8,
        head_dim: int = 128,
        hidden_act: str = 'silu',
        max_position_embeddings: int = 262144,
        initializer_range: float = 0.02,
        rms_norm_eps: float = 1e-05,
        use_cache: bool = False,
        rope_theta: float = 1000000.0,
        rope_parameters: dict[str, Any] | None = None,
        attention_bias: bool = False,
        attention_dropout: float = 0.0,
        mlp_bias: bool = False,
        sliding_window: int | None = None,
        mask_token_id: int = 100,
        block_size: int = 32,
        **kwargs: Any,
    ) -> None: ...
    @property
    def canvas_length(self) -> int | None: ...
    @canvas_length.setter
    def canvas_length(self, value: int | None) -> None: ...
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
    attention_bias: bool
    attention_dropout: float
    mlp_bias: bool
    sliding_window: int | None
    mask_token_id: int
    block_size: int
    rope_parameters: dict[str, Any]
    rope_theta: float
