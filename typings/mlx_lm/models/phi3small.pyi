# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.positional_encoding import RoPE  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from functools import partial
from typing import Any, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    hidden_size: int
    dense_attention_every_n_layers: int
    ff_intermediate_size: int
    gegelu_limit: float
    num_hidden_layers: int
    num_attention_heads: int
    layer_norm_epsilon: float
    vocab_size: int
    num_key_value_heads: int
    mup_attn_multiplier: float = 1.0
    mup_use_scaling: bool = True
    mup_embedding_multiplier: float = 10.0
    mup_width_multiplier: float = 8.0
    rope_embedding_base: float = 1000000
    rope_position_scale: float = 1.0
    blocksparse_block_size: int = 64
    blocksparse_num_local_blocks: int = 16
    blocksparse_vert_stride: int = 8
@partial(mx.compile, shapeless=True)
def gegelu_impl(a_gelu: Any, a_linear: Any, limit: Any) -> Any: ...
def gegelu(x: Any, limit: Any) -> Any: ...
class Attention(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: Any) -> None: ...
    def _block_sparse_mask(self, q_len: Any, kv_len: Any) -> tuple[Any, Any]: ...
    def _block_sparse_attention(
        self,
        queries: Any,
        keys: Any,
        values: Any,
        scale: Any,
        mask: Any,
    ) -> array: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    n_heads: int
    n_kv_heads: int
    n_q_per_kv: int
    head_dim: int
    query_key_value: Linear
    dense: Linear
    scale: float
    rope: RoPE
    block_sparse: bool
    blocksparse_block_size: int
    blocksparse_num_local_blocks: int
    blocksparse_vert_stride: int
class MLP(nn.Module):
    def __init__(self, args: Any) -> None: ...
    def __call__(self, x: Any) -> mx.array: ...
    gegelu_limit: Any
    up_proj: Linear
    down_proj: Linear
class TransformerBlock(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: Any) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    num_attention_heads: int
    hidden_size: int
    self_attn: Attention
    mlp: MLP
    input_layernorm: LayerNorm
    post_attention_layernorm: LayerNorm
    args: ModelArgs
class Phi3Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    args: ModelArgs
    vocab_size: int
    num_hidden_layers: int
    mup_embedding_multiplier: float
    embed_tokens: Embedding
    layers: list[TransformerBlock]
    final_layernorm: LayerNorm
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    @property
    def layers(self) -> list[TransformerBlock]: ...
    def sanitize(self, weights: Any) -> dict[Any, Any]: ...
    model_type: str
    model: Phi3Model
    args: ModelArgs
    mup_width_multiplier: float
    _dummy_tokenizer_ids: array
