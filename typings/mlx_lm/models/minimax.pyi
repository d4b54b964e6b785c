# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.core.distributed import Group  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.positional_encoding import RoPE  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    hidden_size: int
    intermediate_size: int
    num_attention_heads: int
    num_key_value_heads: int
    max_position_embeddings: int
    num_experts_per_tok: int
    num_local_experts: int
    shared_intermediate_size: int
    num_hidden_layers: int
    rms_norm_eps: float
    rope_theta: float
    rotary_dim: int
    vocab_size: int
    tie_word_embeddings: bool = False
    scoring_func: str = 'sigmoid'
    head_dim: Optional[int] = None
    use_qk_norm: bool = True
@lru_cache
def sharded_rms_norm(group: Any): ...
class ShardedRMSNorm(nn.Module):
    def __init__(
        self,
        dims: int,
        eps: float = 1e-05,
        group: Optional[mx.distributed.Group] = None,
    ) -> None: ...
    def _extra_repr(self) -> str: ...
    def __call__(self, x: Any) -> Any: ...
    @classmethod
    def from_rms_norm(
        cls,
        norm_module: Any,
        *,
        group: Optional[mx.distributed.Group] = None,
    ) -> Self: ...
    weight: array
    group: Group
    eps: float
class MiniMaxAttention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    hidden_dim: int
    num_attention_heads: int
    num_key_value_heads: int
    head_dim: int
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    use_qk_norm: bool
    q_norm: RMSNorm
    k_norm: RMSNorm
    rope: RoPE
class MiniMaxSparseMoeBlock(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    num_experts_per_tok: int
    gate: Linear
    switch_mlp: SwitchGLU
    e_score_correction_bias: array
    sharding_group: Group | Any | None
class MiniMaxDecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    self_attn: MiniMaxAttention
    block_sparse_moe: MiniMaxSparseMoeBlock
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class MiniMaxModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    embed_tokens: Embedding
    layers: list[MiniMaxDecoderLayer]
    norm: RMSNorm
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> Any: ...
    def sanitize(self, weights: Any) -> Any: ...
    def shard(self, group: Optional[mx.distributed.Group] = None) -> None: ...
    @property
    def layers(self) -> list[MiniMaxDecoderLayer]: ...
    @property
    def cast_predicate(self): ...
    @property
    def quant_predicate(self): ...
    args: ModelArgs
    model_type: str
    model: MiniMaxModel
    lm_head: Linear
