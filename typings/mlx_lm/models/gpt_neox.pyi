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
    max_position_embeddings: int
    hidden_size: int
    num_attention_heads: int
    num_hidden_layers: int
    layer_norm_eps: float
    vocab_size: int
    rotary_emb_base: int
    rotary_pct: float
    use_parallel_residual: bool = True
    num_key_value_heads: int = None  # type: ignore[assignment]
    def __post_init__(self) -> None: ...
class Attention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    hidden_size: int
    num_attention_heads: int
    head_dim: int
    rope: RoPE
    scale: Any
    query_key_value: Linear
    dense: Linear
class MLP(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> mx.array: ...
    hidden_size: int
    dense_h_to_4h: Linear
    dense_4h_to_h: Linear
class TransformerBlock(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    hidden_size: int
    layer_norm_eps: float
    attention: Attention
    mlp: MLP
    use_parallel_residual: bool
    input_layernorm: LayerNorm
    post_attention_layernorm: LayerNorm
class GPTNeoXModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    hidden_size: int
    vocab_size: int
    num_hidden_layers: int
    layer_norm_eps: float
    embed_in: Embedding
    embed_out: Linear
    h: list[TransformerBlock]
    final_layer_norm: LayerNorm
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    def sanitize(self, weights: Any) -> dict[Any, Any]: ...
    @property
    def layers(self) -> list[TransformerBlock]: ...
    args: ModelArgs
    model_type: str
    model: GPTNeoXModel
