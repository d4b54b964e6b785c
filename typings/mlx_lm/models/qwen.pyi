# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.positional_encoding import RoPE  # type: ignore[import-not-found, import-untyped]
from typing import Any, cast
from dataclasses import dataclass
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    hidden_size: int = 2048
    num_attention_heads: int = 16
    num_hidden_layers: int = 24
    kv_channels: int = 128
    max_position_embeddings: int = 8192
    layer_norm_epsilon: float = 1e-06
    intermediate_size: int = 11008
    no_bias: bool = True
    vocab_size: int = 151936
    num_key_value_heads = cast(int | None, ...)
    def __post_init__(self) -> None: ...
class Attention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: Any, mask: Any = None, cache: Any = None) -> Any: ...
    num_attention_heads: int
    rotary_emb: RoPE
    c_attn: Linear
    c_proj: Linear
    scale: Any
class MLP(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    w1: Linear
    w2: Linear
    c_proj: Linear
class TransformerBlock(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: Any, mask: Any = None, cache: Any = None) -> Any: ...
    ln_1: RMSNorm
    attn: Attention
    ln_2: RMSNorm
    mlp: MLP
class QwenModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: Any, cache: Any = None) -> Any: ...
    wte: Embedding
    h: list[TransformerBlock]
    ln_f: RMSNorm
class Model(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: mx.array, cache: Any = None) -> mx.array: ...
    @property
    def layers(self) -> list[TransformerBlock]: ...
    model_type: str
    transformer: QwenModel
    lm_head: Linear
    args: ModelArgs
