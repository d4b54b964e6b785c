# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.core.distributed import Group  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from functools import partial
from typing import Any, Dict, List, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.switch_layers import SwitchGLU
@partial(mx.compile, shapeless=True)
def clamped_swiglu(x: Any, gate: Any, limit: Any) -> Any: ...
class ClampedSwiGLU(nn.Module):
    def __init__(self, limit: float) -> None: ...
    def __call__(self, x: mx.array, gate: mx.array) -> mx.array: ...
    limit: float
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    hidden_size: int
    num_hidden_layers: int
    vocab_size: int
    num_attention_heads: int
    num_attention_groups: int
    head_dim: int
    intermediate_size: int
    rms_norm_eps: float = 1e-05
    rope_theta: float = 10000.0
    rope_scaling: Optional[Dict[Any, Any]] = None
    max_position_embeddings: int = 262144
    sliding_window: int = 512
    layer_types: Optional[List[str]] = None
    yarn_only_types: Optional[List[str]] = None
    partial_rotary_factors: Optional[List[float]] = None
    attention_other_setting: Optional[Dict[Any, Any]] = None
    use_head_wise_attn_gate: bool = True
    moe_num_experts: int = 288
    moe_top_k: int = 8
    moe_intermediate_size: int = 1280
    share_expert_dim: int = 1280
    moe_layers_enum: Optional[str] = None
    moe_router_scaling_factor: float = 3.0
    norm_expert_weight: bool = True
    swiglu_limits: Optional[List[float]] = None
    swiglu_limits_shared: Optional[List[float]] = None
    tie_word_embeddings: bool = False
class ZeroCenteredRMSNorm(nn.Module):
    def __init__(self, dims: int, eps: float = 1e-05) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    weight: array
    eps: float
class Step3p5MLP(nn.Module):
    def __init__(
        self,
        args: ModelArgs,
        intermediate_size: int,
        swiglu_limit: float = 0,
    ) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    hidden_size: int
    intermediate_size: int
    gate_proj: Linear
    up_proj: Linear
    down_proj: Linear
    limit: float | None
@mx.compile
def moe_gate_select(
    gates: Any,
    router_bias: Any,
    top_k: Any,
    routed_scaling_factor: Any,
    norm_topk_prob: Any,
) -> tuple[Any, Any]: ...
class Step3p5MoEGate(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> Any: ...
    top_k: int
    n_routed_experts: int
    routed_scaling_factor: float
    norm_topk_prob: bool
    gate: Linear
    router_bias: array
class Step3p5MoE(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    gate: Step3p5MoEGate
    switch_mlp: SwitchGLU
    share_expert: Step3p5MLP
    sharding_group: Group | Any | None
class Step3p5Attention(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    is_sliding: bool
    num_heads: Any
    num_kv_heads: Any
    head_dim: int
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    q_norm: ZeroCenteredRMSNorm
    k_norm: ZeroCenteredRMSNorm
    use_head_wise_attn_gate: bool
    g_proj: Linear
    rope: Any
class Step3p5DecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    self_attn: Step3p5Attention
    is_sliding: bool
    is_moe_layer: bool
    mlp: Step3p5MoE | Any
    input_layernorm: ZeroCenteredRMSNorm
    post_attention_layernorm: ZeroCenteredRMSNorm
class Step3p5Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array, cache: Optional[List[Any]] = None) -> mx.array: ...
    args: ModelArgs
    vocab_size: int
    num_layers: int
    embed_tokens: Embedding
    layers: list[Step3p5DecoderLayer]
    norm: ZeroCenteredRMSNorm
    _swa_idx: int | None
    _full_idx: int | None
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[List[Any]] = None) -> Any: ...
    @property
    def layers(self) -> list[Step3p5DecoderLayer]: ...
    def make_cache(self) -> list[Any]: ...
    def sanitize(self, weights: Any) -> dict[Any, Any]: ...
    @property
    def cast_predicate(self): ...
    @property
    def quant_predicate(self): ...
    def shard(self, group: Optional[mx.distributed.Group] = None) -> None: ...
    args: ModelArgs
    model_type: str
    model: Step3p5Model
    lm_head: Linear
