# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers.configuration_utils import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class Lfm3Config(PreTrainedConfig):
    model_type: str = ...
    keys_to_ignore_at_inference: list[str] = ...
    attribute_map: dict[str, str] = ...
    default_theta: float = ...
    _rope_type_labels: tuple[str, str] = ...
    def __init__(
        self,
        vocab_size: int = 128000,
        hidden_size: int = 2048,
        intermediate_size: int = 7680,
        num_hidden_layers: int = 24,
        num_attention_heads: int = 16,
        num_key_value_heads: int = 4,
        max_position_embeddings: int = 128000,
        initializer_range: float = 0.02,
        norm_eps: float = 1e-05,
        use_cache: bool = True,
        pad_token_id: int | None = 124893,
        bos_token_id: int | None = 124894,
        eos_token_id: int | list[int] | None = 124900,
        tie_word_embeddings: bool = True,
        rope_parameters: dict[str, Any] | None = None,
        conv_bias: bool = False,
        conv_L_cache: int = 7,
        layer_types: list[str] | None = None,
        head_dim: int = 128,
        sliding_window: int | None = 256,
        use_sandwich_norm: bool = True,
        use_attention_gate: bool = True,
        attention_bias: bool = False,
        attention_dropout: float = 0.0,
        **kwargs: Any,
    ) -> None: ...
    vocab_size: int
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int
    max_position_embeddings: int
    initializer_range: float
    norm_eps: float
    use_cache: bool
    conv_bias: bool
    conv_L_cache: int
    head_dim: int
    sliding_window: int | None
    use_sandwich_norm: bool
    use_attention_gate: bool
    attention_bias: bool
    attention_dropout: float
    layer_types: list[str]
    rope_parameters: dict[str, Any]
