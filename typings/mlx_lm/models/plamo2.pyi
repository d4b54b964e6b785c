# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.base import Module  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.convolution import Conv1d  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.positional_encoding import RoPE  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.cache import ArraysCache
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str = 'plamo2'
    hidden_size: int = 4096
    num_hidden_layers: int = 32
    rms_norm_eps: float = 1e-06
    tie_word_embeddings: bool = True
    num_attention_heads: int = 32
    num_key_value_heads: int = 4
    hidden_size_per_head: int = 128
    max_position_embeddings: int = 2048
    attention_window_size: int = 2048
    full_attention_idx: Optional[list[int]] = None
    mamba_d_state: int = 64
    mamba_d_conv: int = 4
    mamba_num_heads: int = 64
    mamba_step: int = 2
    mamba_chunk_size: int = 256
    mamba_enabled: bool = True
    intermediate_size: int = 13312
    vocab_size: int = 32000
class RMSNorm(nn.Module):
    def __init__(self, hidden_size: int, eps: float = 1e-06, offset: float = 1.0) -> None: ...
    def __call__(self, hidden_states: mx.array) -> mx.array: ...
    weight: array
    variance_epsilon: float
    offset: float
class Mamba(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def _conv(
        self,
        conv_input: mx.array,
        cache: Optional[ArraysCache],
        mask: Optional[mx.array],
    ) -> mx.array: ...
    def _ssm(
        self,
        x: mx.array,
        B: mx.array,
        C: mx.array,
        dt: mx.array,
        cache: Optional[Any],
        mask: Optional[mx.array],
    ) -> mx.array: ...
    def __call__(
        self,
        hidden_states: mx.array,
        mask: Optional[mx.array] = None,
        cache: Any = None,
    ) -> Any: ...
    config: ModelArgs
    hidden_size: int
    d_state: int
    conv_kernel_size: int
    chunk_size: int
    num_heads: int
    hidden_size_per_head: int
    intermediate_size: int
    in_proj: Linear
    conv1d: Conv1d
    dt_dim: int
    bcdt_proj: Linear
    dt_proj: Linear
    dt_bias: array
    A_log: array
    D: array
    dt_norm_weight: array
    B_norm_weight: array
    C_norm_weight: array
    out_proj: Linear
class Attention(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(
        self,
        hidden_states: mx.array,
        mask: Optional[mx.array] = None,
        cache: Any = None,
    ) -> Any: ...
    config: ModelArgs
    hidden_size: int
    max_position_embeddings: int
    scale: Any
    q_num_heads: int
    qk_dim: int
    v_dim: int
    k_num_heads: int
    v_num_heads: int
    n_group: int
    q_proj_dim: int
    k_proj_dim: int
    v_proj_dim: int
    qkv_proj: Linear
    o_proj: Linear
    q_weight: array
    k_weight: array
    rope: RoPE
class MLP(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    config: ModelArgs
    hidden_size: int
    intermediate_size: int
    gate_up_proj: Linear
    down_proj: Linear
class PlamoDecoderLayer(nn.Module):
    def __init__(self, config: ModelArgs, is_mamba: bool) -> None: ...
    def __call__(
        self,
        hidden_states: mx.array,
        mask: Optional[mx.array] = None,
        cache: Any = None,
    ) -> Any: ...
    config: ModelArgs
    hidden_size: int
    is_mamba: bool
    mixer: Module
    mlp: MLP
    pre_mixer_norm: RMSNorm
    post_mixer_norm: RMSNorm
    pre_mlp_norm: RMSNorm
    post_mlp_norm: RMSNorm
def is_mamba(config: ModelArgs, i: int) -> bool: ...
class PlamoDecoder(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: mx.array, cache: Any) -> Any: ...
    layers: list[PlamoDecoderLayer]
    ssm_idx: int | None
    fa_idx: int
class PlamoModel(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    config: ModelArgs
    vocab_size: int
    embed_tokens: Embedding
    layers: PlamoDecoder
    norm: RMSNorm
class Model(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def sanitize(self, weights: dict[Any, Any]) -> dict[Any, Any]: ...
    def make_cache(self) -> list[Any]: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> mx.array: ...
    @property
    def layers(self) -> list[PlamoDecoderLayer]: ...
    config: ModelArgs
    model_type: str
    model: PlamoModel
    vocab_size: int
    lm_head: Module
