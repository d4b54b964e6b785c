# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.base import Module  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.positional_encoding import RoPE  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str = 'plamo3'
    hidden_size: int = 4096
    num_hidden_layers: int = 32
    rms_norm_eps: float = 1e-06
    tie_word_embeddings: bool = True
    num_attention_heads: int = 32
    num_key_value_heads: int = 4
    head_dim: int = 128
    max_position_embeddings: int = 2048
    window_size: int = 2048
    sliding_window: Optional[int] = None
    sliding_window_pattern: int = 8
    rope_theta: float = 1000000
    rope_local_theta: float = 10000
    intermediate_size: int = 13312
    vocab_size: int = 32000
    image_token_id: Optional[int] = None
    image_feature_size: Optional[int] = None
    image_proj_type: str = 'linear'
    linear_type: str = 'normal'
    def __post_init__(self) -> None: ...
def is_full_attention(args: ModelArgs, layer_idx: int) -> bool: ...
class RMSNorm(nn.Module):
    def __init__(self, hidden_size: int, eps: float = 1e-06, offset: float = 1.0) -> None: ...
    @property
    def scale(self) -> mx.array: ...
    def __call__(self, hidden_states: mx.array) -> mx.array: ...
    weight: array
    variance_epsilon: float
    offset: float
    _scale: array | None
    _scale_weight: array | None
class Attention(nn.Module):
    def __init__(self, config: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        hidden_states: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    config: ModelArgs
    layer_idx: int
    hidden_size: int
    scale: Any
    q_num_heads: int
    qk_dim: int
    v_dim: int
    k_num_heads: int
    v_num_heads: int
    q_proj_dim: int
    k_proj_dim: int
    v_proj_dim: int
    qkv_proj: Linear
    o_proj: Linear
    q_norm: RMSNorm
    k_norm: RMSNorm
    full_attn: bool
    rope: RoPE
class MLP(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    gate_up_proj: Linear
    down_proj: Linear
class Plamo3DecoderLayer(nn.Module):
    def __init__(self, config: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        hidden_states: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    config: ModelArgs
    hidden_size: int
    full_attn: bool
    mixer: Attention
    mlp: MLP
    pre_mixer_norm: RMSNorm
    post_mixer_norm: RMSNorm
    pre_mlp_norm: RMSNorm
    post_mlp_norm: RMSNorm
class Plamo3Decoder(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    config: ModelArgs
    window_size: int
    layers: list[Plamo3DecoderLayer]
    full_idx: int
    swa_idx: int | None
class Plamo3Model(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Optional[Any] = None,
        input_embeddings: Optional[mx.array] = None,
    ) -> mx.array: ...
    config: ModelArgs
    vocab_size: int
    embed_tokens: Embedding
    layers: Plamo3Decoder
    norm: RMSNorm
class Model(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def sanitize(self, weights: dict[Any, Any]) -> dict[Any, Any]: ...
    def make_cache(self) -> list[Any]: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Optional[Any] = None,
        input_embeddings: Optional[mx.array] = None,
    ) -> mx.array: ...
    @property
    def layers(self) -> list[Plamo3DecoderLayer]: ...
    config: ModelArgs
    model_type: str
    model: Plamo3Model
    vocab_size: int
    lm_head: Module
