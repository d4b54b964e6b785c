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
from mlx_lm.models.mla import MultiLinear
from mlx_lm.models.pipeline import PipelineMixin
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    hidden_size: int
    intermediate_size: int
    moe_intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int
    num_experts: int
    num_experts_per_tok: int
    num_shared_experts: int
    n_group: int
    topk_group: int
    first_k_dense_replace: int
    layer_group_size: int
    group_norm_size: int
    vocab_size: int
    rms_norm_eps: float
    rope_theta: float
    max_position_embeddings: int
    routed_scaling_factor: float
    head_dim: int
    kv_lora_rank: int
    qk_rope_head_dim: int
    qk_nope_head_dim: int
    v_head_dim: int
    q_lora_rank: Optional[int] = None
    moe_shared_expert_intermediate_size: Optional[int] = None
    rope_interleave: bool = True
    partial_rotary_factor: float = 0.5
    rope_scaling: Optional[Dict[str, Union[float, str]]] = None
    use_qkv_bias: bool = False
    use_bias: bool = False
    use_qk_norm: bool = True
    score_function: str = 'sigmoid'
    norm_topk_prob: bool = True
    moe_router_enable_expert_bias: bool = True
    tie_word_embeddings: bool = False
    num_nextn_predict_layers: int = 0
    def __post_init__(self) -> None: ...
@mx.compile
def _recurrent_gla_step(
    q_t: mx.array,
    k_t: mx.array,
    v_t: mx.array,
    h: mx.array,
    exp_g: mx.array,
) -> Tuple[mx.array, mx.array]: ...
def recurrent_gla(
    q: mx.array,
    k: mx.array,
    v: mx.array,
    g: mx.array,
    *,
    scale: float,
    h: Optional[mx.array] = None,
    mask: Optional[mx.array] = None,
    chunk: int = 128,
) -> Tuple[mx.array, mx.array]: ...
class GroupRMSNorm(nn.Module):
    def __init__(self, dims: int, eps: float = 1e-05, groups: int = 1) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    weight: array
    groups: int
    eps: float
class MLP(nn.Module):
    def __init__(self, args: ModelArgs, intermediate_size: Optional[int] = None) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    gate_proj: Linear
    up_proj: Linear
    down_proj: Linear
class MultiLatentAttention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    num_heads: int
    q_lora_rank: int | None
    qk_rope_head_dim: int
    kv_lora_rank: int
    v_head_dim: int
    qk_nope_head_dim: int
    qk_head_dim: int
    scale: Any
    q_proj: Linear
    q_a_proj: Linear
    q_a_layernorm: RMSNorm
    q_b_proj: Linear
    kv_a_proj_with_mqa: Linear
    kv_a_layernorm: RMSNorm
    embed_q: MultiLinear
    unembed_out: MultiLinear
    dense: Linear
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
    query_key_value: Linear
    dense: Linear
    g_proj: Linear
    g_norm: GroupRMSNorm
    key_layernorm: RMSNorm
    query_layernorm: RMSNorm
    rope: Any
    _slope: array
class Gate(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> Tuple[mx.array, mx.array]: ...
    top_k: int
    n_group: int
    topk_group: int
    norm_topk_prob: bool
    routed_scaling_factor: float
    score_function: str
    gate_proj: Linear
    expert_bias: array | None
class SparseMoeBlock(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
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
    attention: MultiLatentAttention | Any
    mlp: SparseMoeBlock | Any
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class LanguageModel(PipelineMixin, nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def _set_mask_indices(self) -> None: ...
    def pipeline(self, group: Any, split: Any = None) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    word_embeddings: Embedding
    norm: RMSNorm
    layer_group_size: int
    _attn_idx: int | None
    _gla_idx: int | None
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    def sanitize(self, weights: Any) -> dict[Any, Any]: ...
    @property
    def quant_predicate(self): ...
    @property
    def cast_predicate(self): ...
    @property
    def layers(self) -> Any: ...
    def make_cache(self) -> list[Any]: ...
    args: ModelArgs
    model_type: str
    model: LanguageModel
    lm_head: Linear
