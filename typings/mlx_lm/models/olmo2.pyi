# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Dict, Optional, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    hidden_size: int
    num_hidden_layers: int
    intermediate_size: int
    num_attention_heads: int
    rms_norm_eps: float
    vocab_size: int
    head_dim: Optional[int] = None
    max_position_embeddings: Optional[int] = None
    num_key_value_heads: Optional[int] = None
    attention_bias: bool = False
    mlp_bias: bool = False
    rope_theta: float = 10000
    rope_traditional: bool = False
    rope_scaling: Optional[Dict[str, Union[float, str]]] = None
    tie_word_embeddings: bool = True
    def __post_init__(self) -> None: ...
class Attention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    n_heads: int
    n_kv_heads: int | None
    head_dim: int
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    rope: Any
    q_norm: RMSNorm
    k_norm: RMSNorm
class MLP(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> mx.array: ...
    gate_proj: Linear
    down_proj: Linear
    up_proj: Linear
class TransformerBlock(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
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
    post_attention_layernorm: RMSNorm
    post_feedforward_layernorm: RMSNorm
    args: ModelArgs
class LlamaModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    args: ModelArgs
    vocab_size: int
    num_hidden_layers: int
    embed_tokens: Embedding
    layers: list[TransformerBlock]
    norm: RMSNorm
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    def sanitize(self, weights: Any) -> dict[Any, Any]: ...
    @property
    def layers(self) -> list[TransformerBlock]: ...
    args: ModelArgs
    model_type: str
    model: LlamaModel
    lm_head: Linear
