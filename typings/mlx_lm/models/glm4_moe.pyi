# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.positional_encoding import RoPE  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Dict, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.pipeline import PipelineMixin
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    vocab_size: int
    hidden_size: int
    intermediate_size: int
    max_position_embeddings: int
    moe_intermediate_size: int
    norm_topk_prob: bool
    num_attention_heads: int
    n_group: int
    head_dim: int
    topk_group: int
    n_shared_experts: int
    n_routed_experts: int
    routed_scaling_factor: float
    num_experts_per_tok: int
    first_k_dense_replace: int
    num_hidden_layers: int
    num_key_value_heads: int
    rms_norm_eps: float
    rope_theta: float
    rope_scaling: Optional[Dict[Any, Any]]
    use_qk_norm: bool
    tie_word_embeddings: bool
    attention_bias: bool
    partial_rotary_factor: float
    scoring_func: str = 'sigmoid'
    topk_method: str = 'noaux_tc'
class Attention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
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
    use_qk_norm: bool
    q_norm: RMSNorm
    k_norm: RMSNorm
    rope: RoPE
class MLP(nn.Module):
    def __init__(
        self,
        config: ModelArgs,
        hidden_size: Optional[int] = None,
        intermediate_size: Optional[int] = None,
    ) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    config: ModelArgs
    hidden_size: int
    intermediate_size: int
    gate_proj: Linear
    up_proj: Linear
    down_proj: Linear
@mx.compile
def group_expert_select(
    gates: Any,
    e_score_correction_bias: Any,
    top_k: Any,
    n_group: Any,
    topk_group: Any,
    routed_scaling_factor: Any,
    norm_topk_prob: Any,
) -> tuple[Any, Any]: ...
class MoEGate(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    config: ModelArgs
    top_k: int
    norm_topk_prob: bool
    n_routed_experts: int
    routed_scaling_factor: float
    n_group: int
    topk_group: int
    weight: array
    e_score_correction_bias: array
class MoE(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    config: ModelArgs
    num_experts_per_tok: int
    switch_mlp: SwitchGLU
    gate: MoEGate
    shared_experts: MLP
    sharding_group: Any | None
class DecoderLayer(nn.Module):
    def __init__(self, config: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    self_attn: Attention
    mlp: MoE | MLP
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class LanguageModel(PipelineMixin, nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    vocab_size: int
    embed_tokens: Embedding
    norm: RMSNorm
class Model(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> Any: ...
    def sanitize(self, weights: Any) -> dict[Any, Any]: ...
    def shard(self, group: Optional[mx.distributed.Group] = None) -> None: ...
    @property
    def layers(self) -> Any: ...
    @property
    def cast_predicate(self): ...
    args: ModelArgs
    model_type: str
    model: LanguageModel
    lm_head: Linear
