# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from functools import partial
from typing import Any, Dict, List, Optional, Tuple, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@partial(mx.compile, shapeless=True)
def _compute_gate(query: mx.array, weight: mx.array, bias: mx.array) -> mx.array: ...
@partial(mx.compile, shapeless=True)
def _silu_mul(gate: mx.array, up: mx.array) -> mx.array: ...
@partial(mx.compile, shapeless=True)
def _mix_attention(gate: mx.array, attn_global: mx.array, attn_local: mx.array) -> mx.array: ...
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    hidden_size: int
    num_hidden_layers: int
    intermediate_size: int
    num_attention_heads: int
    rms_norm_eps: float
    vocab_size: int
    head_dim: int
    num_key_value_heads: int
    max_position_embeddings: int = 131072
    attention_bias: bool = False
    mlp_bias: bool = False
    rope_theta: float = 500000.0
    rope_scaling: Optional[Dict[str, Union[float, str]]] = None
    tie_word_embeddings: bool = False
    loop_num: int = 2
    loop_window_size: int = 64
class LoopGateProjection(nn.Module):
    def __init__(self, num_heads: int, head_dim: int) -> None: ...
    def __call__(self, query: mx.array) -> mx.array: ...
    num_heads: int
    head_dim: int
    weight: array
    bias: array
class Attention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def get_qkv(self, x: mx.array, offset: int = 0) -> Tuple[mx.array, mx.array, mx.array]: ...
    def attention(
        self,
        queries: mx.array,
        keys: mx.array,
        values: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    n_heads: int
    n_kv_heads: int
    head_dim: int
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    rope: Any
class MLP(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    gate_proj: Linear
    down_proj: Linear
    up_proj: Linear
class TransformerBlock(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    self_attn: Attention
    mlp: MLP
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class IQuestLoopCoderModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[List[Any]] = None) -> Any: ...
    args: ModelArgs
    vocab_size: int
    embed_tokens: Embedding
    layers: list[TransformerBlock]
    norm: RMSNorm
    gate_projections: list[LoopGateProjection]
    loop_num: int
    loop_window_size: int
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    def shard(self, group: Optional[mx.distributed.Group] = None) -> None: ...
    @property
    def layers(self) -> list[TransformerBlock]: ...
    def make_cache(self) -> Any: ...
    args: ModelArgs
    model_type: str
    model: IQuestLoopCoderModel
    lm_head: Linear
