# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.core.distributed import Group  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Dict, Optional, Tuple
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.mla import MultiLinear
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    attention_method: str
    zero_expert_type: str
    hidden_size: int
    ffn_hidden_size: int
    moe_topk: int
    expert_ffn_hidden_size: int
    n_routed_experts: int
    zero_expert_num: int
    num_layers: int
    vocab_size: int
    max_position_embeddings: int
    num_attention_heads: int
    kv_lora_rank: int
    q_lora_rank: int
    qk_rope_head_dim: int
    qk_nope_head_dim: int
    v_head_dim: int
    routed_scaling_factor: float
    rms_norm_eps: float
    rope_theta: float
    mla_scale_q_lora: bool
    mla_scale_kv_lora: bool
    attention_bias: bool
    norm_topk_prob: bool = False
    router_bias: bool = False
    rope_scaling: Optional[Dict[Any, Any]] = None
class LongcatFlashMLA(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    num_attention_heads: int
    qk_rope_head_dim: int
    qk_nope_head_dim: int
    kv_lora_rank: int
    q_lora_rank: int
    v_head_dim: int
    qk_head_dim: int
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
    mla_scale_q_lora: Any
    mla_scale_kv_lora: Any
    rope: Any
class LongcatFlashMLP(nn.Module):
    def __init__(self, args: ModelArgs, is_expert: bool = False) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    gate_proj: Linear
    up_proj: Linear
    down_proj: Linear
class LongcatFlashTopkRouter(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, hidden_states: mx.array) -> Tuple[mx.array, mx.array]: ...
    config: ModelArgs
    top_k: int
    n_routed_experts: int
    routed_scaling_factor: float
    norm_topk_prob: bool
    router_bias: bool
    classifier: Linear
    e_score_correction_bias: array
class LongcatFlashMoE(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, hidden_states: Any) -> Any: ...
    config: ModelArgs
    num_experts_per_tok: int
    n_routed_experts: int
    zero_expert_num: int
    zero_expert_type: str
    switch_mlp: SwitchGLU
    router: LongcatFlashTopkRouter
    sharding_group: Group | Any | None
class LongcatFlashDecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    hidden_size: int
    mlp: LongcatFlashMoE
    self_attn: list[LongcatFlashMLA]
    mlps: list[LongcatFlashMLP]
    input_layernorm: list[RMSNorm]
    post_attention_layernorm: list[RMSNorm]
class LongcatFlashModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    num_layers: int
    embed_tokens: Embedding
    layers: list[LongcatFlashDecoderLayer]
    norm: RMSNorm
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> Any: ...
    @property
    def layers(self) -> list[LongcatFlashDecoderLayer]: ...
    @property
    def quant_predicate(self): ...
    @property
    def cast_predicate(self): ...
    def sanitize(self, weights: Any) -> dict[Any, Any]: ...
    def make_cache(self) -> list[Any]: ...
    def shard(self, group: Optional[mx.distributed.Group] = None) -> None: ...
    args: ModelArgs
    model_type: str
    model: LongcatFlashModel
    lm_head: Linear
