# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.convolution import Conv1d  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Dict, List, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int
    rms_norm_eps: float
    vocab_size: int
    max_position_embeddings: int
    linear_num_key_heads: int
    linear_num_value_heads: int
    linear_key_head_dim: int
    linear_value_head_dim: int
    linear_conv_kernel_dim: int
    linear_allow_neg_eigval: bool
    tie_word_embeddings: bool
    attention_bias: bool
    layer_norm_epsilon: float = 1e-05
    head_dim: Optional[int] = None
    layer_types: Optional[List[str]] = None
    rope_parameters: Optional[Dict[Any, Any]] = None
    rope_theta: Optional[float] = 10000.0
    def __post_init__(self) -> None: ...
class RMSNormGated(nn.Module):
    def __init__(self, hidden_size: int, eps: float = 1e-06) -> None: ...
    def __call__(self, x: mx.array, gate: mx.array) -> mx.array: ...
    weight: array
    eps: float
class GatedDeltaNet(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def _apply_conv1d(
        self,
        x: mx.array,
        conv: nn.Conv1d,
        conv_state: Optional[mx.array],
        cache_slot: Optional[Any],
        slot_idx: int,
    ) -> mx.array: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    num_v_heads: int
    num_k_heads: int
    head_k_dim: int
    head_v_dim: int
    key_dim: int
    value_dim: int
    conv_kernel_size: int
    allow_neg_eigval: bool
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    a_proj: Linear
    b_proj: Linear
    g_proj: Linear
    o_proj: Linear
    q_conv1d: Conv1d
    k_conv1d: Conv1d
    v_conv1d: Conv1d
    A_log: array
    dt_bias: array
    o_norm: RMSNormGated
class Attention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    num_attention_heads: int
    num_key_value_heads: int
    head_dim: int | None
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    q_norm: RMSNorm
    k_norm: RMSNorm
    rope: Any | None
class MLP(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    gate_proj: Linear
    up_proj: Linear
    down_proj: Linear
class LinearAttentionDecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    linear_attn: GatedDeltaNet
    mlp: MLP
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class FullAttentionDecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    self_attn: Attention
    mlp: MLP
    post_attention_layernorm: RMSNorm
    post_feedforward_layernorm: RMSNorm
class OlmoHybridModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    embed_tokens: Embedding
    layers: list[LinearAttentionDecoderLayer | FullAttentionDecoderLayer]
    norm: RMSNorm
    _fa_idx: int | None
    _lin_idx: int | None
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    @property
    def layers(self) -> list[LinearAttentionDecoderLayer | FullAttentionDecoderLayer]: ...
    def make_cache(self) -> list[Any]: ...
    def sanitize(self, weights: Any) -> dict[Any, Any]: ...
    args: ModelArgs
    model_type: str
    model: OlmoHybridModel
    lm_head: Linear
