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
from mlx_lm.models.pipeline import PipelineMixin
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str = 'deepseek_v2'
    vocab_size: int = 102400
    hidden_size: int = 4096
    intermediate_size: int = 11008
    moe_intermediate_size: int = 1407
    num_hidden_layers: int = 30
    num_attention_heads: int = 32
    num_key_value_heads: int = 32
    n_shared_experts: Optional[int] = None
    n_routed_experts: Optional[int] = None
    routed_scaling_factor: float = 1.0
    kv_lora_rank: int = 512
    q_lora_rank: int = 1536
    qk_rope_head_dim: int = 64
    v_head_dim: int = 128
    qk_nope_head_dim: int = 128
    topk_method: str = 'gready'
    n_group: Optional[int] = None
    topk_group: Optional[int] = None
    num_experts_per_tok: Optional[int] = None
    moe_layer_freq: int = 1
    first_k_dense_replace: int = 0
    max_position_embeddings: int = 2048
    rms_norm_eps: float = 1e-06
    rope_theta: float = 10000.0
    rope_scaling: Dict[Any, Any] = None  # type: ignore[assignment]
    attention_bias: bool = False
def yarn_find_correction_dim(
    num_rotations: Any,
    dim: Any,
    base: Any = 10000,
    max_position_embeddings: Any = 2048,
) -> Any: ...
def yarn_find_correction_range(
    low_rot: Any,
    high_rot: Any,
    dim: Any,
    base: Any = 10000,
    max_position_embeddings: Any = 2048,
) -> tuple[Any, Any]: ...
def yarn_get_mscale(scale: Any = 1, mscale: Any = 1) -> Any: ...
def yarn_linear_ramp_mask(min_val: Any, max_val: Any, dim: Any) -> array: ...
class DeepseekV2YarnRotaryEmbedding(nn.Module):
    def __init__(
        self,
        dim: Any,
        max_position_embeddings: Any = 2048,
        base: Any = 10000,
        scaling_factor: Any = 1.0,
        original_max_position_embeddings: Any = 4096,
        beta_fast: Any = 32,
        beta_slow: Any = 1,
        mscale: Any = 1,
        mscale_all_dim: Any = 0,
    ) -> None: ...
    def __call__(self, x: Any, offset: Any = 0) -> array: ...
    mscale: Any
    _freqs: Any
class DeepseekV2Attention(nn.Module):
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
    kv_b_proj: Linear
    o_proj: Linear
    rope: DeepseekV2YarnRotaryEmbedding
class DeepseekV2MLP(nn.Module):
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
class MoEGate(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> tuple[Any, Any]: ...
    config: ModelArgs
    top_k: int | None
    n_routed_experts: int | None
    routed_scaling_factor: float
    topk_method: str
    n_group: int | None
    topk_group: int | None
    weight: array
class DeepseekV2MoE(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    config: ModelArgs
    num_experts_per_tok: int | None
    switch_mlp: SwitchGLU
    gate: MoEGate
    shared_experts: DeepseekV2MLP
    sharding_group: Any | None
class DeepseekV2DecoderLayer(nn.Module):
    def __init__(self, config: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    self_attn: DeepseekV2Attention
    mlp: DeepseekV2MoE | DeepseekV2MLP
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class DeepseekV2Model(PipelineMixin, nn.Module):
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
    args: ModelArgs
    model_type: str
    model: DeepseekV2Model
    lm_head: Linear
