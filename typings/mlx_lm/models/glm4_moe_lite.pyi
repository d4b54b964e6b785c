# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Dict, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.mla import MultiLinear
from mlx_lm.models.pipeline import PipelineMixin
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str = 'glm4_moe_lite'
    vocab_size: int = 154880
    hidden_size: int = 2048
    intermediate_size: int = 10240
    moe_intermediate_size: int = 1536
    num_hidden_layers: int = 47
    num_attention_heads: int = 20
    num_key_value_heads: int = 20
    n_shared_experts: Optional[int] = 1
    n_routed_experts: Optional[int] = 64
    routed_scaling_factor: float = 1.8
    kv_lora_rank: int = 512
    q_lora_rank: int = 768
    qk_rope_head_dim: int = 64
    qk_nope_head_dim: int = 192
    v_head_dim: int = 256
    topk_method: str = 'noaux_tc'
    scoring_func: str = 'sigmoid'
    norm_topk_prob: bool = True
    n_group: int = 1
    topk_group: int = 1
    num_experts_per_tok: int = 4
    moe_layer_freq: int = 1
    first_k_dense_replace: int = 1
    max_position_embeddings: int = 202752
    rms_norm_eps: float = 1e-05
    rope_theta: float = 1000000.0
    rope_scaling: Optional[Dict[Any, Any]] = None
    attention_bias: bool = False
    attention_dropout: float = 0.0
    partial_rotary_factor: float = 1.0
    tie_word_embeddings: bool = False
    num_nextn_predict_layers: int = 1
    quantization: Optional[Dict[str, Any]] = None
class Glm4MoeLiteAttention(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    config: ModelArgs
    hidden_size: int
    num_heads: int
    max_position_embeddings: int
    rope_theta: float
    q_lora_rank: int
    qk_rope_head_dim: int
    kv_lora_rank: int
    v_head_dim: int
    qk_nope_head_dim: int
    q_head_dim: int
    scale: Any
    q_proj: Any
    q_a_proj: Linear
    q_a_layernorm: RMSNorm
    q_b_proj: Linear
    kv_a_proj_with_mqa: Linear
    kv_a_layernorm: RMSNorm
    embed_q: MultiLinear
    unembed_out: MultiLinear
    o_proj: Linear
    rope: Any
class Glm4MoeLiteMLP(nn.Module):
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
    n_routed_experts: int | None
    routed_scaling_factor: float
    n_group: int
    topk_group: int
    weight: array
    e_score_correction_bias: array
class Glm4MoeLiteMoE(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    config: ModelArgs
    num_experts_per_tok: int
    switch_mlp: SwitchGLU
    gate: MoEGate
    shared_experts: Glm4MoeLiteMLP
    sharding_group: Any | None
class Glm4MoeLiteDecoderLayer(nn.Module):
    def __init__(self, config: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    self_attn: Glm4MoeLiteAttention
    mlp: Glm4MoeLiteMoE | Glm4MoeLiteMLP
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class Glm4MoeLiteModel(PipelineMixin, nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    vocab_size: int
    embed_tokens: Embedding
    norm: RMSNorm
class Model(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> Any: ...
    def sanitize(self, weights: Any) -> Any: ...
    def shard(self, group: Optional[mx.distributed.Group] = None) -> None: ...
    @property
    def layers(self) -> Any: ...
    @property
    def cast_predicate(self): ...
    args: ModelArgs
    model_type: str
    model: Glm4MoeLiteModel
    lm_head: Linear
