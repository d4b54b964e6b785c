# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.convolution import Conv1d  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Dict, List, Optional, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.cache import ArraysCache
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    vocab_size: int
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int
    head_dim: int
    rms_norm_eps: float
    layer_types: List[str]
    max_position_embeddings: Optional[int] = None
    hidden_activation: str = 'gelu_pytorch_tanh'
    attention_bias: bool = False
    attention_dropout: float = 0.0
    query_pre_attn_scalar: Optional[float] = None
    sliding_window: int = 512
    conv_L_cache: int = 3
    rope_theta: float = 1000000.0
    rope_local_base_freq: float = 10000.0
    rope_scaling: Optional[Dict[str, Union[float, str]]] = None
    tie_word_embeddings: bool = True
    final_logit_softcapping: Optional[float] = None
    attn_logit_softcapping: Optional[float] = None
    use_bidirectional_attention: bool = False
    def __post_init__(self) -> None: ...
class GearRMSNorm(nn.Module):
    def __init__(self, dims: int, eps: float = 1e-06) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    weight: array
    eps: float
def _activation(name: str) -> Any: ...
def _repeat_kv(x: mx.array, repeats: int) -> mx.array: ...
def _softcap_attention(
    queries: mx.array,
    keys: mx.array,
    values: mx.array,
    scale: float,
    softcap: float,
    mask: Optional[Union[mx.array, str]],
) -> mx.array: ...
class MLP(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    gate_proj: Linear
    up_proj: Linear
    down_proj: Linear
    hidden_activation: str
class Attention(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[Union[mx.array, str]] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    n_heads: int
    n_kv_heads: int
    head_dim: int
    scale: Any
    attn_logit_softcapping: float | None
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    q_norm: GearRMSNorm
    k_norm: GearRMSNorm
    rope: Any
class ConvKVGatedMixer(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def _apply_mask(self, x: mx.array, mask: Optional[mx.array]) -> mx.array: ...
    def _conv(
        self,
        x: mx.array,
        conv: nn.Conv1d,
        cache: Optional[ArraysCache],
        cache_idx: int,
    ) -> mx.array: ...
    def _expand_kv(self, x: mx.array) -> mx.array: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[ArraysCache] = None,
    ) -> mx.array: ...
    args: ModelArgs
    head_dim: int
    n_heads: int
    n_kv_heads: int
    num_key_value_groups: int
    kv_dim: int
    L_cache: int
    key_conv: Conv1d
    value_conv: Conv1d
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    q_norm: GearRMSNorm
    k_norm: GearRMSNorm
class DecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[Union[mx.array, str]] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    attention_type: str
    is_attention_layer: bool
    is_sliding: bool
    self_attn: Attention
    local_mixer: ConvKVGatedMixer
    mlp: MLP
    input_layernorm: GearRMSNorm
    post_attention_layernorm: GearRMSNorm
    pre_feedforward_layernorm: GearRMSNorm
    post_feedforward_layernorm: GearRMSNorm
class GearModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def _first_layer_idx(self, layer_type: str) -> Optional[int]: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Any = None,
        input_embeddings: Optional[mx.array] = None,
    ) -> mx.array: ...
    args: ModelArgs
    vocab_size: int
    num_hidden_layers: int
    layer_types: list[str]
    sliding_window: int
    embed_scale: float
    embed_tokens: Embedding
    layers: list[DecoderLayer]
    norm: GearRMSNorm
    fa_idx: int | None
    swa_idx: int | None
    conv_idx: int | None
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Any = None,
        input_embeddings: Optional[mx.array] = None,
    ) -> mx.array: ...
    def sanitize(self, weights: Any) -> dict[Any, Any]: ...
    @property
    def layers(self) -> list[DecoderLayer]: ...
    def make_cache(self) -> list[Any]: ...
    args: ModelArgs
    model_type: str
    model: GearModel
    lm_head: Linear
