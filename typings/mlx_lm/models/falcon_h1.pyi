# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.convolution import Conv1d  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from typing import Any
_any_value: Any
from dataclasses import dataclass, field
from typing import List, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.cache import ArraysCache
@dataclass
class ModelArgs(BaseModelArgs):
    attention_bias: bool = False
    attention_in_multiplier: float = 1.0
    attention_out_multiplier: float = 0.9375
    embedding_multiplier: float = 5.656854249492381
    head_dim: int = 64
    hidden_size: int = 1024
    initializer_range: float = 0.02
    intermediate_size: int = 2048
    key_multiplier: float = 0.390625
    lm_head_multiplier: float = 0.0390625
    mamba_chunk_size: int = 128
    mamba_conv_bias: bool = True
    mamba_d_conv: int = 4
    mamba_d_head: int = 64
    mamba_d_ssm: int = 1536
    mamba_d_state: int = 128
    mamba_expand: int = 2
    mamba_n_groups: int = 1
    mamba_n_heads: int = 24
    mamba_norm_before_gate: bool = False
    mamba_proj_bias: bool = False
    mamba_rms_norm: bool = False
    mamba_use_mlp: bool = True
    max_position_embeddings: int = 131072
    mlp_bias: bool = False
    mlp_expansion_factor: int = 8
    mlp_multipliers: List[float] = field(default_factory=_any_value)
    model_type: str = 'falcon_h1'
    num_attention_heads: int = 8
    num_hidden_layers: int = 36
    num_key_value_heads: int = 2
    projectors_bias: bool = False
    rms_norm_eps: float = 1e-05
    rope_traditional: bool = False
    rope_scaling: Optional[float] = None
    rope_theta: float = 100000000000.0
    ssm_in_multiplier: float = 1.25
    ssm_multipliers: List[float] = field(default_factory=_any_value)
    ssm_out_multiplier: float = 0.23570226039551587
    vocab_size: int = 32784
    tie_word_embeddings: bool = True
class FalconH1RMSNormGated(nn.Module):
    def __init__(
        self,
        hidden_size: Any,
        eps: Any = 1e-06,
        n_groups: Any = 1,
        norm_before_gate: Any = True,
    ) -> None: ...
    def __call__(self, hidden_states: Any, gate: Any = None) -> Any: ...
    weight: array
    variance_epsilon: Any
    n_groups: Any
    norm_before_gate: Any
def compute_mup_vector(args: Any) -> array: ...
class FalconH1Attention(nn.Module):
    def __init__(self, args: Any) -> None: ...
    def __call__(self, x: Any, mask: Any = None, cache: Any = None) -> Any: ...
    hidden_size: Any
    num_heads: Any
    num_kv_heads: Any
    head_dim: Any
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    rope: Any
class FalconH1Mixer(nn.Module):
    def __init__(self, args: Any) -> None: ...
    def _conv(
        self,
        conv_input: mx.array,
        cache: Optional[ArraysCache],
        mask: Optional[mx.array],
    ) -> mx.array: ...
    def _ssm(
        self,
        hidden_states: mx.array,
        B: mx.array,
        C: mx.array,
        dt: mx.array,
        cache: Optional[ArraysCache],
        mask: Optional[mx.array],
    ) -> mx.array: ...
    def __call__(
        self,
        input_states: Any,
        cache: Any = None,
        mask: Optional[mx.array] = None,
    ) -> Any: ...
    num_heads: Any
    hidden_size: Any
    ssm_state_size: Any
    conv_kernel_size: Any
    intermediate_size: Any
    use_conv_bias: Any
    layer_norm_epsilon: Any
    groups_time_state_size: Any
    n_groups: Any
    head_dim: Any
    chunk_size: Any
    time_step_limit: tuple[float, float]
    time_step_min: float
    time_step_max: float
    conv_dim: Any
    conv1d: Conv1d
    in_proj: Linear
    dt_bias: array
    A_log: array
    mamba_rms_norm: Any
    norm: FalconH1RMSNormGated
    D: array
    out_proj: Linear
class FalconH1MLP(nn.Module):
    def __init__(self, args: Any) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    gate_proj: Linear
    up_proj: Linear
    down_proj: Linear
class FalconH1DecoderLayer(nn.Module):
    def __init__(self, args: Any) -> None: ...
    def __call__(
        self,
        h: mx.array,
        cache: Any,
        attn_mask: Optional[mx.array],
        mamba_mask: Optional[mx.array],
    ) -> mx.array: ...
    feed_forward: FalconH1MLP
    channels_attn: Any
    mamba: FalconH1Mixer
    self_attn: FalconH1Attention
    input_layernorm: RMSNorm
    pre_ff_layernorm: RMSNorm
class FalconH1Model(nn.Module):
    def __init__(self, args: Any) -> None: ...
    def __call__(self, inputs: Any, cache: Any = None) -> Any: ...
    args: Any
    vocab_size: Any
    hidden_size: Any
    embed_tokens: Embedding
    _mup_vector: Any
    layers: list[FalconH1DecoderLayer]
    final_layernorm: RMSNorm
class Model(nn.Module):
    def __init__(self, args: Any) -> None: ...
    def __call__(self, inputs: Any, cache: Any = None) -> Any: ...
    def sanitize(self, weights: Any) -> Any: ...
    def make_cache(self) -> list[Any]: ...
    @property
    def layers(self) -> list[FalconH1DecoderLayer]: ...
    args: Any
    model_type: Any
    model: FalconH1Model
    lm_head: Linear
