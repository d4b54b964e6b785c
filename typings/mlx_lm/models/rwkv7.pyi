# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.base import Module  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Identity, Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from typing import Any
from dataclasses import dataclass
from functools import partial
from typing import Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    vocab_size: int
    hidden_size: int
    intermediate_size: int
    norm_eps: float
    head_dim: int
    num_hidden_layers: int
    a_low_rank_dim: int
    v_low_rank_dim: int
    gate_low_rank_dim: int
    decay_low_rank_dim: int
    tie_word_embeddings: bool = False
@partial(mx.compile, shapeless=True)
def addcmul(x: Any, y: Any, z: Any) -> Any: ...
@partial(mx.compile, shapeless=True)
def l2_norm(x: Any) -> Any: ...
@mx.compile
def _wkv7_step_ops(
    r: Any,
    w: Any,
    k: Any,
    v: Any,
    a: Any,
    b: Any,
    state: Any,
) -> tuple[Any, Any]: ...
def _make_wkv7_kernel() -> Any: ...
_wkv7_kernel: Any
def wkv7_kernel(
    r: mx.array,
    w: mx.array,
    k: mx.array,
    v: mx.array,
    a: mx.array,
    b: mx.array,
    state: mx.array,
) -> Any: ...
class LayerNormPerHead(nn.Module):
    def __init__(self, head_dim: Any, num_heads: Any, eps: Any) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    weight: array
    bias: array
    eps: Any
class LoRA(nn.Module):
    def __init__(
        self,
        input_dim: int,
        output_dim: int,
        low_rank_dim: int,
        bias: Optional[bool] = True,
        activation: Optional[str] = 'tanh',
    ) -> None: ...
    def __call__(self, x: Any) -> mx.array: ...
    input_dim: int
    output_dim: int
    low_rank_dim: int
    bias: bool | None
    activation: Identity | Any
    lora: list[Module]
class TokenShift(nn.Module):
    def __call__(self, x: Any, state: Any) -> Any: ...
class Rwkv7ChannelMixing(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: Any, cache: Any) -> mx.array: ...
    key: Linear
    value: Linear
    x_k: array
    token_shift: TokenShift
class Rwkv7TimeMixing(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def _wkv7(self, r: Any, w: Any, k: Any, v: Any, a: Any, b: Any, state: Any) -> Any: ...
    def __call__(self, x: Any, v_first: Any, cache: Any) -> tuple[Any, Any]: ...
    layer_idx: int
    args: ModelArgs
    hidden_size: int
    head_dim: int
    num_heads: int
    a_low_rank_dim: int
    v_low_rank_dim: int
    gate_low_rank_dim: int
    decay_low_rank_dim: int
    token_shift: TokenShift
    x_r: array
    x_w: array
    x_k: array
    x_v: array
    x_a: array
    x_g: array
    k_k: array
    k_a: array
    r_k: array
    r_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    g_norm: LayerNormPerHead
    w_lora: LoRA
    v_lora: LoRA
    a_lora: LoRA
    g_lora: LoRA
class Rwkv7Layer(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(self, x: Any, v_first: Any, cache: Any) -> tuple[Any, Any]: ...
    layer_idx: int
    pre_norm: LayerNorm
    attn: Rwkv7TimeMixing
    ffn: Rwkv7ChannelMixing
    attn_norm: LayerNorm
    ffn_norm: LayerNorm
class Rwkv7Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array, cache: Any) -> Any: ...
    embeddings: Embedding
    layers: list[Rwkv7Layer]
    norm: LayerNorm
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    def make_cache(self) -> list[Any]: ...
    @property
    def layers(self) -> list[Rwkv7Layer]: ...
    def sanitize(self, weights: Any) -> Any: ...
    @property
    def quant_predicate(self): ...
    args: ModelArgs
    model_type: str
    model: Rwkv7Model
    lm_head: Linear
