# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class DashengConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        embed_dim: int = 768,
        outputdim: int = 527,
        patch_size: int | tuple[int, int] = 16,
        patch_stride: int | tuple[int, int] = 16,
        input_channels: int = 1,
        target_length: int = 1012,
        depth: int = 12,
        num_heads: int = 12,
        mlp_ratio: float = 4.0,
        qkv_bias: bool = True,
        init_values: float | None = None,
        drop_rate: float = 0.0,
        attn_drop_rate: float = 0.0,
        f_min: float = 0.0,
        f_max: float = 8000.0,
        center: bool = True,
        win_length: int = 512,
        hop_length: int = 160,
        sample_rate: int = 16000,
        n_fft: int = 512,
        n_mels: int = 64,
        **kwargs: Any,
    ) -> None: ...
    embed_dim: int
    outputdim: int
    patch_size: int | tuple[int, int]
    patch_stride: int | tuple[int, int]
    input_channels: int
    target_length: int
    depth: int
    num_heads: int
    mlp_ratio: float
    qkv_bias: bool
    init_values: float | None
    drop_rate: float
    attn_drop_rate: float
    f_min: float
    f_max: float
    center: bool
    win_length: int
    hop_length: int
    sample_rate: int
    n_fft: int
    n_mels: int
class MiDashengLMConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        audio_encoder_config: dict[Any, Any] | None = None,
        subsample_factor: int = 5,
        text_config: dict[Any, Any] | None = None,
        audio_token_id: int | None = None,
        **kwargs: Any,
    ) -> None: ...
    audio_encoder_config: DashengConfig
    subsample_factor: int
    text_config: Any
    audio_token_id: int | None
