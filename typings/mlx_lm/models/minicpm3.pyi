# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Dict, Optional, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.rope_utils import SuScaledRoPE
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    hidden_size: int
    dim_model_base: int
    num_hidden_layers: int
    intermediate_size: int
    num_attention_heads: int
    rms_norm_eps: float
    vocab_size: int
    num_key_value_heads: int
    q_lora_rank: int
    qk_nope_head_dim: int
    qk_rope_head_dim: int
    kv_lora_rank: int
    scale_depth: float
    scale_emb: float
    max_position_embeddings: int
    attention_bias: bool = False
    rope_theta: float = 1000000.0
    rope_traditional: bool = False
    rope_scaling: Optional[Dict[str, Union[str, float]]] = None
    tie_word_embeddings: bool = False
class Attention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Dict[str, mx.array]] = None,
    ) -> Any: ...
    args: ModelArgs
    qk_rope_head_dim: int
    qk_nope_head_dim: int
    attention_bias: bool
    kv_lora_rank: int
    num_heads: int
    q_lora_rank: int
    hidden_size: int
    v_head_dim: int
    q_head_dim: int
    softmax_scale: Any
    q_a_proj: Linear
    q_a_layernorm: RMSNorm
    q_b_proj: Linear
    kv_a_proj_with_mqa: Linear
    kv_a_layernorm: RMSNorm
    kv_b_proj: Linear
    o_proj: Linear
    rope: SuScaledRoPE
class MLP(nn.Module):
    def __init__(self, args: Any) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    gate_proj: Linear
    up_proj: Linear
    down_proj: Linear
class DecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    args: ModelArgs
    hidden_size: int
    num_hidden_layers: int
    self_attn: Attention
    mlp: MLP
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
    scale_depth: float
class MiniCPM3Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, mask: mx.array = None, cache: Any = None) -> Any: ...  # type: ignore[assignment]
    args: ModelArgs
    vocab_size: int
    embed_tokens: Embedding
    layers: list[DecoderLayer]
    norm: RMSNorm
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, mask: mx.array = None, cache: Any = None) -> Any: ...  # type: ignore[assignment]
    @property
    def layers(self) -> list[DecoderLayer]: ...
    args: ModelArgs
    model_type: str
    model: MiniCPM3Model
    lm_head: Linear
