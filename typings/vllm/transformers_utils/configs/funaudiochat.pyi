# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class FunAudioChatAudioEncoderConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        _attn_implementation: str | None = None,
        num_mel_bins: int = 128,
        encoder_layers: int = 32,
        encoder_attention_heads: int = 20,
        encoder_ffn_dim: int = 5120,
        d_model: int = 1280,
        dropout: float = 0.0,
        attention_dropout: float = 0.0,
        activation_function: str = 'gelu',
        activation_dropout: float = 0.0,
        scale_embedding: bool = False,
        initializer_range: float = 0.02,
        max_source_positions: int = 1500,
        n_window: int = 100,
        output_dim: int = 3584,
        bos_token_id: int | None = None,
        codebook_size: int | None = None,
        continuous_features_mode: str = 'replace',
        crq_transformer_config: dict[Any, Any] | None = None,
        eos_token_id: int | None = None,
        group_size: int = 5,
        enable_audio_invert_tower: bool = True,
        pad_token_id: int | None = None,
        **kwargs: Any,
    ) -> None: ...
    _attn_implementation: Any | str
    num_mel_bins: int
    d_model: int
    encoder_layers: int
    encoder_attention_heads: int
    encoder_ffn_dim: int
    dropout: float
    attention_dropout: float
    activation_function: str
    activation_dropout: float
    num_hidden_layers: int
    initializer_range: float
    scale_embedding: bool
    max_source_positions: int
    n_window: int
    output_dim: int
    bos_token_id: int | None
    codebook_size: int | None
    continuous_features_mode: str
    crq_transformer_config: dict[Any, Any] | None
    eos_token_id: int | None
    group_size: int
    enable_audio_invert_tower: bool
    pad_token_id: int | None
class FunAudioChatConfig(PreTrainedConfig):
    model_type: str = ...
    attribute_map: dict[str, str] = ...
    def __init__(
        self,
        audio_config: PreTrainedConfig | dict[Any, Any] | None = None,
        text_config: PreTrainedConfig | dict[Any, Any] | None = None,
        audio_token_index: int = 151646,
        ignore_index: int = -100,
        hidden_size: int | None = None,
        **kwargs: Any,
    ) -> None: ...
    audio_token_index: int
    ignore_index: int
    audio_config: FunAudioChatAudioEncoderConfig
    text_config: Any
    hidden_size: int
