# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.positional_encoding import RoPE  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, List, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class ModelArgs(BaseModelArgs):
    vocab_size: int
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int
    rope_theta: float
    sliding_window: int
    sliding_window_layers: List[int]
    conv_window: int
    rms_norm_eps: float
    model_type: str = 'baichuan_m1'
    num_swa_attention_heads: Optional[int] = None
    num_swa_key_value_heads: Optional[int] = None
    tie_word_embeddings: bool = False
class Attention(nn.Module):
    def __init__(self, config: ModelArgs, layer_idx: Optional[int] = None) -> None: ...
    def _custom_convolution(self, u: Any, weights: Any, state: Any = None) -> Any: ...
    def __call__(self, x: mx.array, mask: mx.array = None, cache: Any = None) -> mx.array: ...  # type: ignore[assignment]
    config: ModelArgs
    layer_idx: int | None
    is_swa: bool
    num_heads: int
    num_kv_heads: int
    hidden_size: int
    head_dim: int
    scale: Any
    W_pack: Linear
    o_proj: Linear
    rope: RoPE
    conv_window: int
    conv_k: array
    conv_v: array
class MLP(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    gate_proj: Linear
    up_proj: Linear
    down_proj: Linear
class DecoderLayer(nn.Module):
    def __init__(self, config: ModelArgs, layer_idx: int) -> None: ...
    def __call__(self, x: mx.array, mask: mx.array = None, cache: Any = None) -> mx.array: ...  # type: ignore[assignment]
    self_attn: Attention
    mlp: MLP
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class BaichuanModel(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> mx.array: ...
    args: ModelArgs
    embed_tokens: Embedding
    layers: list[DecoderLayer]
    norm: RMSNorm
    sliding_window: int
    first_swa_idx: int | None
    first_global_idx: int | None
    swa_layers: set[int]
class Model(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def make_cache(self) -> List[Any]: ...
    def sanitize(self, weights: dict[Any, Any]) -> dict[Any, Any]: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> mx.array: ...
    @property
    def layers(self) -> List[nn.Module]: ...
    config: ModelArgs
    model_type: str
    model: BaichuanModel
    tie_word_embeddings: bool
    lm_head: Linear
