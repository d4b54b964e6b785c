# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.positional_encoding import RoPE  # type: ignore[import-not-found, import-untyped]
from typing import Any
from dataclasses import dataclass
from typing import List, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    attention_bias: bool
    conv1d_width: int
    hidden_size: int
    intermediate_size: int
    logits_soft_cap: float
    num_attention_heads: int
    num_hidden_layers: int
    num_key_value_heads: int
    rms_norm_eps: float
    rope_theta: float
    attention_window_size: int
    vocab_size: int
    embeddings_scale_by_sqrt_dim: bool = True
    block_types: Optional[List[str]] = None
    _block_types: Optional[List[str]] = None
    def __post_init__(self) -> None: ...
class RMSNorm(nn.Module):
    def __init__(self, dims: int, eps: float = 1e-05) -> None: ...
    def __call__(self, x: Any) -> array: ...
    weight: array
    eps: float
def rnn_scan(x: Any, a: Any, h0: Any) -> tuple[Any, Any]: ...
class Conv1d(nn.Module):
    def __init__(self, channels: int, kernel_size: int) -> None: ...
    def __call__(self, x: Any, cache: Any = None) -> tuple[Any, Any]: ...
    weight: array
    bias: array
class RGLRU(nn.Module):
    def __init__(self, width: int, num_heads: int) -> None: ...
    def __call__(self, x: mx.array, cache: Any = None) -> tuple[Any, Any]: ...
    width: int
    num_heads: int
    head_dim: int
    recurrent_param: array
    input_gate_weight: array
    input_gate_bias: array
    recurrent_gate_weight: array
    recurrent_gate_bias: array
class RecurrentBlock(nn.Module):
    def __init__(
        self,
        width: int,
        num_heads: int,
        lru_width: Optional[int] = None,
        conv1d_temporal_width: int = 4,
    ) -> None: ...
    def __call__(self, x: mx.array, cache: Any = None, mask: Any = None) -> Any: ...
    width: int
    num_heads: int
    lru_width: int
    conv1d_temporal_width: int
    linear_y: Linear
    linear_x: Linear
    linear_out: Linear
    conv_1d: Conv1d
    rg_lru: RGLRU
class LocalAttentionBlock(nn.Module):
    def __init__(self, width: int, num_heads: int, window_size: int) -> None: ...
    def __call__(self, x: mx.array, cache: Any = None, mask: Any = None) -> Any: ...
    width: int
    num_heads: int
    window_size: int
    scale: Any
    head_dim: int
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    rope: RoPE
class MLPBlock(nn.Module):
    def __init__(self, width: int, expanded_width: int) -> None: ...
    def __call__(self, x: mx.array) -> Any: ...
    up_proj: Linear
    gate_proj: Linear
    down_proj: Linear
class ResidualBlock(nn.Module):
    def __init__(
        self,
        width: int,
        mlp_expanded_width: int,
        num_heads: int,
        attention_window_size: int,
        temporal_block_type: str,
        lru_width: Optional[int] = None,
        conv1d_temporal_width: int = 4,
    ) -> None: ...
    def __call__(self, x: mx.array, cache: Any = None, mask: Any = None) -> Any: ...
    width: int
    mlp_expanded_width: int
    num_heads: int
    attention_window_size: int
    temporal_block_type: str
    lru_width: int | None
    conv1d_temporal_width: int
    temporal_pre_norm: RMSNorm
    temporal_block: RecurrentBlock | Any
    channel_pre_norm: RMSNorm
    mlp_block: MLPBlock
class Griffin(nn.Module):
    def __init__(self, config: Any) -> None: ...
    def __call__(self, tokens: Any, cache: Any = None) -> Any: ...
    config: Any
    embed_tokens: Embedding
    scale_by_sqrt_dim: Any
    layers: list[ResidualBlock]
    final_norm: RMSNorm
    window_size: Any
    swa_idx: Any
class Model(nn.Module):
    def __init__(self, config: Any) -> None: ...
    def __call__(self, tokens: mx.array, cache: Any = None) -> mx.array: ...
    @property
    def layers(self) -> list[ResidualBlock]: ...
    def sanitize(self, weights: Any) -> Any: ...
    def make_cache(self) -> list[Any]: ...
    args: Any
    model: Griffin
    model_type: Any
    lm_head: Linear
