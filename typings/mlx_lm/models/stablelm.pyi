# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.positional_encoding import RoPE  # type: ignore[import-not-found, import-untyped]
from typing import Any
from dataclasses import dataclass
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    vocab_size: int
    hidden_size: int
    num_attention_heads: int
    num_hidden_layers: int
    num_key_value_heads: int
    intermediate_size: int
    rope_theta: float
    use_qkv_bias: bool
    partial_rotary_factor: float
    layer_norm_eps: float
    use_parallel_residual: bool = False
    qk_layernorm: bool = False
class LayerNormPerHead(nn.Module):
    def __init__(self, head_dim: Any, num_heads: Any, eps: Any) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    norms: list[LayerNorm]
    eps: Any
class Attention(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: Any, mask: Any = None, cache: Any = None) -> Any: ...
    hidden_size: int
    num_heads: int
    head_dim: int
    num_key_value_heads: int
    rope_theta: float
    partial_rotary_factor: float
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    rope: RoPE
    qk_layernorm: bool
    q_layernorm: LayerNormPerHead
    k_layernorm: LayerNormPerHead
class MLP(nn.Module):
    def __init__(self, dim: Any, hidden_dim: Any) -> None: ...
    def __call__(self, x: Any) -> mx.array: ...
    gate_proj: Linear
    down_proj: Linear
    up_proj: Linear
class DecoderLayer(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: Any, mask: Any, cache: Any) -> Any: ...
    self_attn: Attention
    mlp: MLP
    input_layernorm: LayerNorm
    use_parallel_residual: bool
    post_attention_layernorm: LayerNorm
class StableLM(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: Any, cache: Any) -> Any: ...
    embed_tokens: Embedding
    layers: list[DecoderLayer]
    norm: LayerNorm
class Model(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: mx.array, cache: Any = None) -> mx.array: ...
    @property
    def layers(self) -> list[DecoderLayer]: ...
    model_type: str
    model: StableLM
    lm_head: Linear
    args: ModelArgs
