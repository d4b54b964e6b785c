# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.positional_encoding import RoPE  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str = 'phi'
    max_position_embeddings: int = 2048
    vocab_size: int = 51200
    hidden_size: int = 2560
    num_attention_heads: int = 32
    num_hidden_layers: int = 32
    num_key_value_heads: int = 32
    partial_rotary_factor: float = 0.4
    intermediate_size: int = 10240
    layer_norm_eps: float = 1e-05
    rope_theta: float = 10000.0
    def __post_init__(self) -> None: ...
class PhiAttention(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: Any, mask: Any = None, cache: Any = None) -> Any: ...
    hidden_size: int
    num_heads: int
    head_dim: int
    num_key_value_heads: int
    repeats: int
    rope_theta: float
    partial_rotary_factor: float
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    dense: Linear
    rope: RoPE
class PhiMLP(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> mx.array: ...
    fc1: Linear
    fc2: Linear
class PhiDecoderLayer(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: Any, mask: Any, cache: Any) -> Any: ...
    self_attn: PhiAttention
    input_layernorm: LayerNorm
    mlp: PhiMLP
class PhiModel(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: Any, cache: Any) -> Any: ...
    embed_tokens: Embedding
    layers: list[PhiDecoderLayer]
    final_layernorm: LayerNorm
class Model(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: mx.array, cache: Any = None) -> mx.array: ...
    @property
    def layers(self) -> list[PhiDecoderLayer]: ...
    model_type: str
    model: PhiModel
    lm_head: Linear
    args: ModelArgs
