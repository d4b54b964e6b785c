# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Dict, List, Optional, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    layer_types: List[str]
    vocab_size: int = 200192
    hidden_size: int = 2048
    intermediate_size: int = 6144
    moe_intermediate_size: int = 1024
    num_hidden_layers: int = 32
    num_attention_heads: int = 32
    num_key_value_heads: int = 4
    head_dim: int = 64
    max_position_embeddings: int = 131072
    rms_norm_eps: float = 1e-05
    rope_theta: float = 10000
    rope_scaling: Optional[Dict[str, Union[float, str]]] = None
    tie_word_embeddings: bool = False
    num_experts: int = 128
    num_experts_per_tok: int = 8
    num_shared_experts: int = 1
    num_dense_layers: int = 2
    route_norm: bool = True
    route_scale: float = 2.826
    score_func: str = 'sigmoid'
    n_group: int = 1
    topk_group: int = 1
    sliding_window: int = 2048
    mup_enabled: bool = True
class Attention(nn.Module):
    def __init__(self, args: ModelArgs, is_local_attention: bool = False) -> None: ...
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
    is_local_attention: bool
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    q_norm: RMSNorm
    k_norm: RMSNorm
    gate_proj: Linear
    rope: Any
class MLP(nn.Module):
    def __init__(self, args: ModelArgs, intermediate_size: Optional[int] = None) -> None: ...
    def __call__(self, x: Any) -> mx.array: ...
    gate_proj: Linear
    down_proj: Linear
    up_proj: Linear
class MoERouter(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    gate: Linear
class AfmoeMoE(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    args: ModelArgs
    num_experts: int
    num_experts_per_tok: int
    route_norm: bool
    route_scale: float
    score_func: str
    n_group: int
    topk_group: int
    router: MoERouter
    expert_bias: array
    experts: SwitchGLU
    shared_experts: MLP
class DecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int, use_sliding: bool = False) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    hidden_size: int
    use_sliding: bool
    layer_idx: int
    self_attn: Attention
    mlp: MLP | Any
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
    pre_mlp_layernorm: RMSNorm
    post_mlp_layernorm: RMSNorm
class AfmoeModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    args: ModelArgs
    vocab_size: int
    num_hidden_layers: int
    layer_types: list[str]
    sliding_window: int
    mup_enabled: bool
    hidden_size: int
    embed_tokens: Embedding
    layers: list[DecoderLayer]
    norm: RMSNorm
    fa_idx: int
    swa_idx: int | None
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    def sanitize(self, weights: Any) -> Any: ...
    @property
    def layers(self) -> list[DecoderLayer]: ...
    def make_cache(self) -> list[Any]: ...
    @property
    def cast_predicate(self): ...
    @property
    def quant_predicate(self): ...
    args: ModelArgs
    model_type: str
    model: AfmoeModel
    lm_head: Linear
