# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Optional
from mlx import core as mx, nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str = 'gptj'
    n_embd: int = 4096
    vocab_size: int = 50400
    layer_norm_epsilon: float = 1e-05
    n_positions: int = 2048
    n_head: int = 16
    rotary_dim: int = 64
    n_layer: int = 28
class GPTJAttention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    max_position: int
    embed_dim: int
    num_attention_heads: int
    head_dim: int
    scale_attn: Any
    k_proj: Linear
    v_proj: Linear
    q_proj: Linear
    out_proj: Linear
    rotary_dim: int
    rope: Any
class GPTJMLP(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array) -> mx.array: ...
    fc_in: Linear
    fc_out: Linear
class GPTJBlock(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    ln_1: LayerNorm
    attn: GPTJAttention
    mlp: GPTJMLP
class GPTJModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    embed_dim: int
    vocab_size: int
    wte: Embedding
    h: list[GPTJBlock]
    ln_f: LayerNorm
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    def sanitize(self, weights: Any) -> dict[Any, Any]: ...
    @property
    def layers(self) -> list[GPTJBlock]: ...
    args: ModelArgs
    model_type: str
    model: GPTJModel
    lm_head: Linear
