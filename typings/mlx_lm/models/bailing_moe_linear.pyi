# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Dict, Optional, Tuple, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    hidden_size: int
    intermediate_size: int
    max_position_embeddings: int
    moe_intermediate_size: int
    num_experts: int
    num_shared_experts: int
    norm_topk_prob: bool
    num_attention_heads: int
    num_experts_per_tok: int
    num_hidden_layers: int
    num_key_value_heads: int
    rms_norm_eps: float
    rope_theta: float
    vocab_size: int
    first_k_dense_replace: int
    layer_group_size: int
    group_norm_size: int
    rope_scaling: Optional[Dict[str, Union[float, str]]] = None
    rope_traditional: bool = False
    use_bias: bool = False
    use_qkv_bias: bool = False
    norm_head: bool = False
    norm_softmax: bool = False
    use_qk_norm: bool = False
    tie_word_embeddings: bool = False
    partial_rotary_factor: float = 1.0
    moe_router_enable_expert_bias: bool = False
    moe_router_enable_routed_scaling: bool = True
    routed_scaling_factor: float = 1.0
    score_function: str = 'softmax'
    n_group: int = 1
    topk_group: int = 4
    use_rmsnorm: bool = True
    moe_shared_expert_intermediate_size: Optional[int] = None
    moe_router_enable_shared_expert: bool = True
    head_dim: Optional[int] = None
def recurrent_gla(
    q: mx.array,
    k: mx.array,
    v: mx.array,
    g: mx.array,
    scale: float,
    h: Optional[mx.array] = None,
) -> mx.array: ...
class GroupRMSNorm(nn.Module):
    def __init__(self, dims: int, eps: float = 1e-05, groups: int = 1) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    weight: array
    groups: int
    eps: float
class MLP(nn.Module):
    def __init__(self, args: ModelArgs, intermediate_size: Optional[int] = None) -> None: ...
    def __call__(self, x: Any) -> mx.array: ...
    intermediate_size: int
    gate_proj: Linear
    down_proj: Linear
    up_proj: Linear
class Attention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    use_qk_norm: bool
    num_attention_heads: int
    num_key_value_heads: int
    head_dim: int
    scale: Any
    query_key_value: Linear
    dense: Linear
    key_layernorm: RMSNorm
    query_layernorm: RMSNorm
    rope: Any
class LinearAttention(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def _get_slopes(self) -> mx.array: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
        offset: int = 0,
    ) -> mx.array: ...
    layer_idx: int
    use_qk_norm: bool
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int
    head_dim: int
    scale: Any
    num_key_value_groups: int
    query_key_value: Linear
    dense: Linear
    g_proj: Linear
    g_norm: GroupRMSNorm
    key_layernorm: RMSNorm
    query_layernorm: RMSNorm
    rope: Any
    _slope: array
def group_expert_select(
    gates: mx.array,
    e_score_correction_bias: mx.array,
    top_k: int,
    n_group: int,
    topk_group: int,
    routed_scaling_factor: float,
    norm_topk_prob: bool,
    score_function: str,
) -> Tuple[mx.array, mx.array]: ...
class Gate(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    norm_topk_prob: bool
    top_k: int
    n_group: int
    topk_group: int
    routed_scaling_factor: float
    enable_routed_scaling: bool
    gate_proj: Linear
    expert_bias: array | None
    score_function: str
class SparseMoeBlock(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    args: ModelArgs
    num_experts_per_tok: int
    switch_mlp: SwitchGLU
    gate: Gate
    shared_experts: MLP | None
class DecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
        offset: int = 0,
    ) -> mx.array: ...
    is_global: bool
    attention: Attention | Any
    mlp: SparseMoeBlock | MLP
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class LanguageModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    word_embeddings: Embedding
    layers: list[DecoderLayer]
    norm: RMSNorm
    gla_idx: int
    attn_idx: int
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    def sanitize(self, weights: Any) -> Any: ...
    @property
    def quant_predicate(self): ...
    @property
    def cast_predicate(self): ...
    @property
    def layers(self) -> list[DecoderLayer]: ...
    def make_cache(self) -> list[Any]: ...
    args: ModelArgs
    norm_head: bool
    model_type: str
    model: LanguageModel
    lm_head: Linear
