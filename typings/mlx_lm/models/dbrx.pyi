# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.positional_encoding import RoPE  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    vocab_size: int
    d_model: int
    ffn_config: dict[Any, Any]
    attn_config: dict[Any, Any]
    n_layers: int
    n_heads: int
class Attention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    num_heads: int
    d_model: int
    head_dim: int
    num_key_value_heads: Any
    clip_qkv: Any
    rope_theta: Any
    scale: Any
    Wqkv: Linear
    out_proj: Linear
    rope: RoPE
class NormAttnNorm(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    norm_1: LayerNorm
    norm_2: LayerNorm
    attn: Attention
class MLP(nn.Module):
    def __init__(self, d_model: int, ffn_dim: int) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    v1: Linear
    w1: Linear
    w2: Linear
class Router(nn.Module):
    def __init__(self, d_model: int, num_experts: int) -> None: ...
    def __call__(self, x: mx.array) -> Any: ...
    layer: Linear
class SparseMoeBlock(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    d_model: int
    ffn_dim: Any
    num_experts: Any
    num_experts_per_tok: Any
    router: Router
    experts: list[MLP]
class DecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    ffn: SparseMoeBlock
    norm_attn_norm: NormAttnNorm
class DBRX(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    vocab_size: int
    wte: Embedding
    blocks: list[DecoderLayer]
    norm_f: LayerNorm
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    @property
    def layers(self) -> list[DecoderLayer]: ...
    def sanitize(self, weights: Any) -> dict[Any, Any]: ...
    model_type: str
    transformer: DBRX
    lm_head: Linear
    args: ModelArgs
