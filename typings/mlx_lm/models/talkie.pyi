# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str = 'talkie'
    hidden_size: int = 5120
    num_hidden_layers: int = 40
    num_attention_heads: int = 40
    head_dim: int = 128
    intermediate_size: int = 13696
    vocab_size: int = 65540
    rope_theta: float = 1000000.0
    max_position_embeddings: int = 2048
    rms_norm_eps: float = 1.1920928955078125e-07
def rms_norm(x: mx.array, eps: float) -> mx.array: ...
class HeadGain(nn.Module):
    def __init__(self, n_head: int) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    head_g: array
class ActGain(nn.Module):
    def __init__(self, init_value: float = 1.0) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    a_g: array
class WeightGain(nn.Module):
    def __init__(self) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    w_g: array
class Attention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def _rope(self, x: Any, offset: Any) -> array: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    n_heads: int
    head_dim: int
    scale: Any
    eps: float
    attn_query: Linear
    attn_key: Linear
    attn_value: Linear
    attn_resid: Linear
    head_gain: HeadGain
    _rope_freqs: array
class MLP(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    mlp_gate: Linear
    mlp_linear: Linear
    mlp_resid: Linear
class TransformerBlock(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        e_x: mx.array,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    eps: float
    attn: Attention
    attn_gain: ActGain
    mlp: MLP
    mlp_gain: ActGain
    embed_skip: ActGain
class TalkieModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Any = None,
        input_embeddings: Optional[mx.array] = None,
    ) -> mx.array: ...
    args: ModelArgs
    eps: float
    embed: Embedding
    blocks: list[TransformerBlock]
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
    def layers(self) -> list[TransformerBlock]: ...
    args: ModelArgs
    model_type: str
    model: TalkieModel
    lm_head: array
    lm_head_gain: WeightGain
