# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from typing_extensions import Self
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.positional_encoding import RoPE  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.switch_layers import SwitchMLP
@dataclass
class ModelArgs:
    model_type: str
    num_vocab: int = 51200
    model_dim: int = 2560
    num_heads: int = 32
    num_layers: int = 32
    rotary_dim: int = 32
    num_experts_per_tok: int = 2
    num_local_experts: int = 4
    @classmethod
    def from_dict(cls, params: Any) -> Self: ...
class RoPEAttention(nn.Module):
    def __init__(self, dims: int, num_heads: int, rotary_dim: int) -> None: ...
    def __call__(self, x: Any, mask: Any = None, cache: Any = None) -> Any: ...
    num_heads: int
    rope: RoPE
    Wqkv: Linear
    out_proj: Linear
class MOE(nn.Module):
    def __init__(self, args: ModelArgs, dim: int, hidden_dim: int) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    dim: int
    hidden_dim: int
    num_experts: int
    num_experts_per_tok: int
    switch_mlp: SwitchMLP
    gate: Linear
class ParallelBlock(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: Any, mask: Any, cache: Any) -> Any: ...
    mixer: RoPEAttention
    ln: LayerNorm
    moe: MOE
class TransformerDecoder(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: Any, mask: Any, cache: Any) -> Any: ...
    embd: Embd
    h: list[ParallelBlock]
class Embd(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    wte: Embedding
class OutputHead(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, inputs: Any) -> Any: ...
    ln: LayerNorm
    linear: Linear
class Model(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: mx.array, mask: mx.array = None, cache: Any = None) -> mx.array: ...  # type: ignore[assignment]
    def sanitize(self, weights: Any) -> Any: ...
    @property
    def layers(self) -> list[ParallelBlock]: ...
    model_type: str
    transformer: TransformerDecoder
    lm_head: OutputHead
    args: ModelArgs
