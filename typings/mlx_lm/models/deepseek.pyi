# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.positional_encoding import RoPE  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Dict, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str = 'deepseek'
    vocab_size: int = 102400
    hidden_size: int = 4096
    intermediate_size: int = 11008
    moe_intermediate_size: int = 1407
    num_hidden_layers: int = 30
    num_attention_heads: int = 32
    num_key_value_heads: int = 32
    n_shared_experts: Optional[int] = None
    n_routed_experts: Optional[int] = None
    num_experts_per_tok: Optional[int] = None
    moe_layer_freq: int = 1
    first_k_dense_replace: int = 0
    max_position_embeddings: int = 2048
    rms_norm_eps: float = 1e-06
    rope_theta: float = 10000.0
    rope_scaling: Optional[Dict[Any, Any]] = None
    attention_bias: bool = False
class DeepseekAttention(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    config: ModelArgs
    hidden_size: int
    num_attention_heads: int
    num_kv_heads: int
    head_dim: int
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    rope: RoPE
class DeepseekMLP(nn.Module):
    def __init__(
        self,
        config: ModelArgs,
        hidden_size: Optional[int] = None,
        intermediate_size: Optional[int] = None,
    ) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    config: ModelArgs
    hidden_size: int
    intermediate_size: int
    gate_proj: Linear
    up_proj: Linear
    down_proj: Linear
class MoEGate(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> tuple[array, Any]: ...
    config: ModelArgs
    top_k: int | None
    n_routed_experts: int | None
    weight: array
class DeepseekMoE(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    config: ModelArgs
    switch_mlp: SwitchGLU
    gate: MoEGate
    shared_experts: DeepseekMLP
class DeepseekDecoderLayer(nn.Module):
    def __init__(self, config: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    self_attn: DeepseekAttention
    mlp: DeepseekMoE | DeepseekMLP
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class DeepseekModel(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    config: ModelArgs
    embed_tokens: Embedding
    layers: list[DeepseekDecoderLayer]
    norm: RMSNorm
class Model(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> Any: ...
    def sanitize(self, weights: Any) -> Any: ...
    @property
    def layers(self) -> list[DeepseekDecoderLayer]: ...
    args: ModelArgs
    model_type: str
    model: DeepseekModel
    lm_head: Linear
