# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import PreTrainedConfig, SiglipVisionConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class UltraBertConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        vocab_size: int = 49280,
        hidden_size: int = 768,
        intermediate_size: int = 1024,
        num_hidden_layers: int = 24,
        num_attention_heads: int = 6,
        num_key_value_heads: int | None = None,
        head_dim: int | None = None,
        hidden_act: str = 'silu',
        max_position_embeddings: int = 32768,
        rms_norm_eps: float = 1e-06,
        attention_bias: bool = False,
        mlp_bias: bool = False,
        sliding_window: int = 128,
        layer_types: list[str] | None = None,
        rope_parameters: dict[str, Any] | None = None,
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
    attention_bias: bool
    mlp_bias: bool
    sliding_window: int
    layer_types: list[str]
    rope_parameters: dict[str, Any]
class ColUltraVBertConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        text_config: dict[Any, Any] | UltraBertConfig | None = None,
        vision_config: dict[Any, Any] | SiglipVisionConfig | None = None,
        image_token_id: int = 49191,
        pixel_shuffle_factor: int = 4,
        connector_norm: bool = True,
        **kwargs: Any,
    ) -> None: ...
    @property
    def image_seq_len(self) -> int: ...
    def get_text_config(self, **kwargs: Any) -> UltraBertConfig: ...
    text_config: UltraBertConfig
    vision_config: SiglipVisionConfig
    image_token_id: int
    pixel_shuffle_factor: int
    connector_norm: bool
    hidden_size: int
