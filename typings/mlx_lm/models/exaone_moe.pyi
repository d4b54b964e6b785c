# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.core.distributed import Group  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, List, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    vocab_size: int
    hidden_size: int
    intermediate_size: int
    moe_intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int
    head_dim: int
    num_experts: int
    num_experts_per_tok: int
    num_shared_experts: int
    rms_norm_eps: float
    max_position_embeddings: int
    sliding_window: int
    layer_types: List[str]
    is_moe_layer: List[bool]
    n_group: int = 1
    topk_group: int = 1
    routed_scaling_factor: float = 2.5
    norm_topk_prob: bool = True
    scoring_func: str = 'sigmoid'
    topk_method: str = 'noaux_tc'
    rope_theta: float = 1000000.0
    rope_scaling: Optional[dict[Any, Any]] = None
    rope_parameters: Optional[dict[Any, Any]] = None
    tie_word_embeddings: bool = False
    def __post_init__(self) -> None: ...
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
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    top_k: int
    norm_topk_prob: bool
    n_routed_experts: int
    routed_scaling_factor: float
    n_group: int
    topk_group: int
    weight: array
    e_score_correction_bias: array
class MLP(nn.Module):
    def __init__(self, args: ModelArgs, intermediate_size: Optional[int] = None) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    gate_proj: Linear
    up_proj: Linear
    down_proj: Linear
class MoE(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    switch_mlp: SwitchGLU
    gate: MoEGate
    shared_experts: MLP | None
    sharding_group: Group | Any | None
class Attention(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    hidden_size: int
    n_heads: int
    n_kv_heads: int
    head_dim: int
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    q_norm: RMSNorm
    k_norm: RMSNorm
    is_sliding_window: bool
    apply_rope_all_layers: bool
    use_rope: bool
    rope: Any
class DecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    self_attn: Attention
    mlp: MoE | MLP
    is_sliding_window: bool
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class ExaoneMoEModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    args: ModelArgs
    vocab_size: int
    embed_tokens: Embedding
    layers: list[DecoderLayer]
    norm: RMSNorm
    swa_idx: int | None
    ga_idx: int | None
    window_size: int
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> Any: ...
    def sanitize(self, weights: Any) -> Any: ...
    @property
    def layers(self) -> list[DecoderLayer]: ...
    @property
    def cast_predicate(self): ...
    def make_cache(self) -> list[Any]: ...
    def shard(self, group: Optional[mx.distributed.Group] = None) -> None: ...
    args: ModelArgs
    model_type: str
    model: ExaoneMoEModel
    lm_head: Linear
