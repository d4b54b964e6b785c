# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Dict, List, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str = 'laguna'
    vocab_size: int = 100352
    hidden_size: int = 2048
    intermediate_size: int = 8192
    num_hidden_layers: int = 40
    num_attention_heads: int = 48
    num_key_value_heads: int = 8
    head_dim: int = 128
    max_position_embeddings: int = 262144
    rms_norm_eps: float = 1e-06
    attention_bias: bool = False
    qkv_bias: bool = False
    gating: bool = True
    tie_word_embeddings: bool = False
    sliding_window: Optional[int] = 512
    partial_rotary_factor: Optional[float] = None
    rope_parameters: Optional[Dict[str, Any]] = None
    layer_types: Optional[List[str]] = None
    num_attention_heads_per_layer: Optional[List[int]] = None
    mlp_layer_types: Optional[List[str]] = None
    num_experts: int = 256
    num_experts_per_tok: int = 8
    moe_intermediate_size: int = 512
    shared_expert_intermediate_size: int = 512
    moe_routed_scaling_factor: float = 1.0
    moe_router_logit_softcapping: float = 0.0
    moe_router_score_func: str = 'sigmoid'
    def __post_init__(self) -> None: ...
def _layer_rope(args: ModelArgs, layer_type: str) -> Any: ...
class Attention(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    n_heads: int | Any
    n_kv_heads: int
    head_dim: int
    gating: bool
    use_sliding: bool | Any
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    q_norm: RMSNorm
    k_norm: RMSNorm
    g_proj: Linear
    rope: Any
class MLP(nn.Module):
    def __init__(self, dim: int, hidden_dim: int) -> None: ...
    def __call__(self, x: Any) -> mx.array: ...
    gate_proj: Linear
    down_proj: Linear
    up_proj: Linear
class MoEGate(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def _routing_scores(self, logits: mx.array) -> mx.array: ...
    def __call__(self, x: Any) -> tuple[Any, Any]: ...
    top_k: int
    num_experts: int
    softcap: float
    score_func: str
    proj: Linear
    e_score_correction_bias: array
class MoE(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    routed_scaling_factor: float
    gate: MoEGate
    switch_mlp: SwitchGLU
    shared_expert: MLP
class TransformerBlock(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    self_attn: Attention
    use_sliding: bool | Any
    mlp: MoE | Any
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class LagunaModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Any = None,
        input_embeddings: Optional[mx.array] = None,
    ) -> Any: ...
    args: ModelArgs
    vocab_size: int
    sliding_window: int | None
    layer_types: list[str] | None
    embed_tokens: Embedding
    layers: list[TransformerBlock]
    norm: RMSNorm
    fa_idx: int | Any
    swa_idx: int | None
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Any = None,
        input_embeddings: Optional[mx.array] = None,
    ) -> Any: ...
    @property
    def layers(self) -> list[TransformerBlock]: ...
    @property
    def quant_predicate(self): ...
    @property
    def cast_predicate(self): ...
    def make_cache(self) -> list[Any]: ...
    def sanitize(self, weights: Any) -> Any: ...
    args: ModelArgs
    model_type: str
    model: LagunaModel
    lm_head: Linear
