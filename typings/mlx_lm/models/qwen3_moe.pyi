# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.positional_encoding import RoPE  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Dict, List, Optional, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.pipeline import PipelineMixin
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    hidden_size: int
    num_hidden_layers: int
    intermediate_size: int
    num_attention_heads: int
    num_experts: int
    num_experts_per_tok: int
    decoder_sparse_step: int
    mlp_only_layers: List[int]
    moe_intermediate_size: int
    rms_norm_eps: float
    vocab_size: int
    num_key_value_heads: int
    head_dim: int
    rope_theta: float
    tie_word_embeddings: bool
    max_position_embeddings: int
    norm_topk_prob: bool
    rope_scaling: Optional[Dict[str, Union[float, str]]] = None
class Attention(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    n_heads: int
    n_kv_heads: int
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    q_norm: RMSNorm
    k_norm: RMSNorm
    rope: RoPE
class MLP(nn.Module):
    def __init__(self, dim: Any, hidden_dim: Any) -> None: ...
    def __call__(self, x: Any) -> mx.array: ...
    gate_proj: Linear
    down_proj: Linear
    up_proj: Linear
class Qwen3MoeSparseMoeBlock(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    num_experts: int
    top_k: int
    norm_topk_prob: bool
    gate: Linear
    switch_mlp: SwitchGLU
    sharding_group: Any | None
class Qwen3MoeDecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    hidden_size: int
    self_attn: Attention
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
    args: ModelArgs
    mlp: Qwen3MoeSparseMoeBlock | Any
class Qwen3MoeModel(PipelineMixin, nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Any = None,
        input_embeddings: Optional[mx.array] = None,
    ) -> mx.array: ...
    args: ModelArgs
    vocab_size: int
    num_hidden_layers: int
    embed_tokens: Embedding
    norm: RMSNorm
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Any = None,
        input_embeddings: Optional[mx.array] = None,
    ) -> mx.array: ...
    def sanitize(self, weights: Any) -> Any: ...
    def shard(self, group: Optional[mx.distributed.Group] = None) -> None: ...
    @property
    def quant_predicate(self): ...
    @property
    def layers(self) -> Any: ...
    args: ModelArgs
    model_type: str
    model: Qwen3MoeModel
    lm_head: Linear
