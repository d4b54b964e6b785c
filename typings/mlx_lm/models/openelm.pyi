# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.positional_encoding import RoPE  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, List, Optional, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    head_dim: int
    num_transformer_layers: int
    model_dim: int
    vocab_size: int
    ffn_dim_divisor: int
    num_query_heads: List[Any]
    num_kv_heads: List[Any]
    ffn_multipliers: List[Any]
    ffn_with_glu: bool = True
    normalize_qk_projections: bool = True
    share_input_output_layers: bool = True
    rms_norm_eps: float = 1e-06
    rope_freq_constant: float = 10000
def make_divisible(
    v: Union[float, int],
    divisor: Optional[int] = 8,
    min_value: Optional[Union[float, int]] = None,
) -> Union[float, int]: ...
class Attention(nn.Module):
    def __init__(self, args: ModelArgs, layer_id: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    head_dim: int
    layer_id: int
    model_dim: int
    n_heads: Any
    n_kv_heads: Any
    scale: Any
    qkv_proj: Linear
    out_proj: Linear
    normalize_qk_projections: bool
    q_norm: RMSNorm
    k_norm: RMSNorm
    rope: RoPE
class MLP(nn.Module):
    def __init__(self, args: ModelArgs, layer_id: int) -> None: ...
    def __call__(self, x: Any) -> mx.array: ...
    args: ModelArgs
    proj_1: Linear
    proj_2: Linear
class TransformerBlock(nn.Module):
    def __init__(self, args: ModelArgs, layer_id: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    attn: Attention
    ffn: MLP
    ffn_norm: RMSNorm
    attn_norm: RMSNorm
class OpenELMModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    args: ModelArgs
    vocab_size: int
    num_transformer_layers: int
    token_embeddings: Embedding
    layers: list[TransformerBlock]
    norm: RMSNorm
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    @property
    def layers(self) -> list[TransformerBlock]: ...
    args: ModelArgs
    model_type: str
    transformer: OpenELMModel
    lm_head: Linear
