# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.positional_encoding import RoPE  # type: ignore[import-not-found, import-untyped]
from typing import Any
from dataclasses import dataclass
from typing import List, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str = 'muse_glimmer'
    hidden_size: int = 6656
    num_hidden_layers: int = 52
    intermediate_size: int = 19968
    num_attention_heads: int = 32
    num_key_value_heads: int = 2
    head_dim: int = 128
    vocab_size: int = 202048
    rms_norm_eps: float = 1e-05
    post_norm_eps: float = 1e-08
    sliding_window: int = 2048
    qk_scale_factor: float = 3.87
    hidden_activation: str = 'silu'
    max_position_embeddings: int = 131072
    rope_theta: float = 500000.0
    rope_parameters: Optional[dict[Any, Any]] = None
    layer_types: Optional[List[str]] = None
    layer_rope_theta: Optional[List[float]] = None
    tie_word_embeddings: bool = False
    final_logit_softcapping: float = 20.0
    output_multiplier: float = 0.19611613513818404
    @classmethod
    def from_dict(cls, params: Any) -> Self: ...
    def __post_init__(self) -> None: ...
class CenteredRMSNorm(nn.Module):
    def __init__(self, dim: int, eps: float) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    weight: array
    eps: float
class Attention(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(self, x: mx.array, mask: Any = None, cache: Any = None) -> mx.array: ...
    n_heads: int
    n_kv_heads: int
    head_dim: int
    scale: Any
    qk_scale_factor: float
    layer_type: str | Any
    is_sliding: bool | Any
    use_rope: bool
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    gate_proj: Linear
    eps: float
    rope: RoPE
class MLP(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    gate_proj: Linear
    up_proj: Linear
    down_proj: Linear
class DecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(self, x: mx.array, mask: Any = None, cache: Any = None) -> mx.array: ...
    self_attn: Attention
    mlp: MLP
    input_layernorm: CenteredRMSNorm
    post_attention_layernorm: CenteredRMSNorm
    pre_feedforward_layernorm: CenteredRMSNorm
    post_feedforward_layernorm: CenteredRMSNorm
class MuseGlimmerModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def _masks(self, h: Any, cache: Any) -> Any: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    args: ModelArgs
    embed_tokens: Embedding
    embed_eps: float
    layers: list[DecoderLayer]
    norm: RMSNorm
    window: int
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    def sanitize(self, weights: Any) -> dict[Any, Any]: ...
    @property
    def layers(self) -> list[DecoderLayer]: ...
    @property
    def head_dim(self) -> int: ...
    @property
    def n_kv_heads(self) -> int: ...
    def make_cache(self) -> list[Any]: ...
    args: ModelArgs
    model_type: str
    model: MuseGlimmerModel
    tie_word_embeddings: bool
    lm_head: Linear
