# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from huggingface_hub.dataclasses import strict  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.configuration_utils import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
@strict
class DoryConfig(PreTrainedConfig):
    model_type: str = ...
    default_theta: float = ...
    vocab_size: int = 131072
    hidden_size: int = 2560
    num_hidden_layers: int = 72
    intermediate_size: int = 7168
    num_attention_heads: int = 16
    num_key_value_heads: int = 4
    head_dim: int = 256
    max_position_embeddings: int = 8192
    tie_word_embeddings: bool = False
    hidden_act: str = 'silu'
    initializer_range: float = 0.02
    sliding_window: int | None = 1024
    rope_parameters: dict[Any, Any] | None = None
    layer_types: list[str] | None = None
    ngpt_alpha_init: float = 0.05
    attention_output_gate_logit_scale_init: float | None = None
    mlp_bias: bool = False
    attention_bias: bool = False
    n_input_layers: int = 0
    n_recurrent_layers: int | None = None
    n_output_layers: int = 0
    n_recurrent_loops: int = 1
    recurrent_kv_cache_mode: str = 'per_loop'
    def __post_init__(self, **kwargs: Any) -> None: ...
    def validate_layer_type(self) -> None: ...
    def validate_architecture(self) -> None: ...
    def validate_rope(self) -> None: ...
