# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from functools import partial
from typing import Any, Dict, Optional, Union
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
    rope_scaling: Optional[Dict[str, Union[float, str]]] = None
    use_bias: bool = False
    use_qkv_bias: bool = False
    norm_head: bool = False
    norm_softmax: bool = False
    use_qk_norm: bool = False
    tie_word_embeddings: bool = False
    partial_rotary_factor: float = 1.0
    rotary_dim: Optional[int] = None
    moe_router_enable_expert_bias: bool = False
    moe_router_enable_routed_scaling: bool = True
    routed_scaling_factor: float = 1.0
    score_function: str = 'softmax'
    n_group: int = 1
    topk_group: int = 4
    moe_shared_expert_intermediate_size: Optional[int] = None
    moe_router_enable_shared_expert: bool = True
@partial(mx.compile, shapeless=True)
def aggregate_expert_outputs(expert_outputs: Any, scores: Any) -> Any: ...
class BailingMoeMLP(nn.Module):
    def __init__(self, args: ModelArgs, intermediate_size: Optional[int] = None) -> None: ...
    def __call__(self, x: Any) -> mx.array: ...
    intermediate_size: int
    gate_proj: Linear
    down_proj: Linear
    up_proj: Linear
class BailingMoeAttention(nn.Module):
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
@mx.compile
def group_expert_select(
    gates: Any,
    e_score_correction_bias: Any,
    top_k: Any,
    n_group: Any,
    topk_group: Any,
    routed_scaling_factor: Any,
    norm_topk_prob: Any,
    score_function: Any,
) -> tuple[Any, Any]: ...
class BailingMoeGate(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    norm_topk_prob: bool
    top_k: int
    n_group: int
    topk_group: int
    routed_scaling_factor: float
    enable_routed_scaling: bool
    gate_proj: Linear
    expert_bias: array | None
    score_function: str
class BailingMoeSparseMoeBlock(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    args: ModelArgs
    num_experts_per_tok: int
    switch_mlp: SwitchGLU
    gate: BailingMoeGate
    shared_experts: BailingMoeMLP | None
class BailingMoeDecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    attention: BailingMoeAttention
    mlp: BailingMoeSparseMoeBlock | BailingMoeMLP
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class BailingMoeModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> Any: ...
    word_embeddings: Embedding
    layers: list[BailingMoeDecoderLayer]
    norm: RMSNorm
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    def sanitize(self, weights: Any) -> Any: ...
    @property
    def quant_predicate(self): ...
    @property
    def cast_predicate(self): ...
    @property
    def layers(self) -> list[BailingMoeDecoderLayer]: ...
    args: ModelArgs
    norm_head: bool
    model_type: str
    model: BailingMoeModel
    lm_head: Linear
