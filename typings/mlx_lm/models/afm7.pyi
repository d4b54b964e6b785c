# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.dropout import Dropout  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from functools import partial
from typing import Any, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    vocab_size: int
    hidden_dim: int
    num_layers: int
    num_kv_reuse_layers: int
    num_heads: int
    num_kv_heads: int
    hidden_dim_scale_factor: float = 3.25
    rope_theta: float = 50000
    rms_norm_eps: float = 1e-05
class FusedLoRALinear(nn.Module):
    def __init__(
        self,
        input_dims: int,
        output_dims: list[int],
        r: int = 8,
        dropout: float = 0.0,
        scale: float = 20.0,
    ) -> None: ...
    def fuse(self, dequantize: bool = False) -> Any: ...
    def __call__(self, x: Any) -> Any: ...
    linear: FusedLinear | Any
    dropout: Dropout
    scale: float
    lora_a: list[array]
    lora_b: list[array]
class FusedQuantizedLinear(nn.QuantizedLinear):
    def __init__(
        self,
        input_dims: Any,
        output_dims: Any,
        group_size: int = 64,
        bits: int = 4,
    ) -> None: ...
    @property
    def input_dims(self) -> Any: ...
    @property
    def output_dims(self) -> list[Any]: ...
    def __call__(self, x: Any) -> Any: ...
    def to_lora(self, r: int = 8, dropout: float = 0.0, scale: float = 20.0) -> FusedLoRALinear: ...
    indices: list[Any]
class FusedLinear(nn.Linear):
    def __init__(self, input_dims: Any, output_dims: Any) -> None: ...
    @property
    def input_dims(self) -> Any: ...
    @property
    def output_dims(self) -> list[Any]: ...
    def __call__(self, x: Any) -> Any: ...
    def to_quantized(self, group_size: int = 64, bits: int = 4) -> FusedQuantizedLinear: ...  # type: ignore[override]
    def to_lora(self, r: int = 8, dropout: float = 0.0, scale: float = 20.0) -> FusedLoRALinear: ...
    indices: list[Any]
@partial(mx.compile, shapeless=True)
def fake_8bit_quant(x: Any, scale: Any) -> Any: ...
class Attention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    n_heads: int
    n_kv_heads: int
    head_dim: int
    scale: Any
    qkv_proj: FusedLinear
    out_proj: Linear
    rope: Any
    q_norm: RMSNorm
    k_norm: RMSNorm
    quant_key_scale: array
    quant_value_scale: array
class KVReuseAttention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        keys: mx.array,
        values: mx.array,
        mask: Optional[mx.array] = None,
    ) -> mx.array: ...
    n_heads: int
    head_dim: int
    scale: Any
    q_proj: Linear
    out_proj: Linear
    rope: Any
    q_norm: RMSNorm
class MLP(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> mx.array: ...
    gate_proj: Linear
    down_proj: Linear
    up_proj: Linear
class TransformerBlock(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    self_attn: Attention
    mlp: MLP
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class KVReuseTransformerBlock(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        keys: mx.array,
        values: mx.array,
        mask: Optional[mx.array] = None,
    ) -> mx.array: ...
    self_attn: KVReuseAttention
    mlp: MLP
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class AFMModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    args: ModelArgs
    vocab_size: int
    embedding: Embedding
    layers: list[TransformerBlock]
    kv_reuse_layers: list[KVReuseTransformerBlock]
    output_norm: RMSNorm
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    def make_cache(self) -> list[Any]: ...
    @property
    def layers(self) -> Any: ...
    args: ModelArgs
    model_type: str
    model: AFMModel
