# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.base import Module  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.dropout import Dropout  # type: ignore[import-not-found, import-untyped]
from typing import Any
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
class DoRALinear(nn.Module):
    @staticmethod
    def from_base(
        linear: nn.Linear,
        r: int = 8,
        dropout: float = 0.0,
        scale: float = 20.0,
    ) -> DoRALinear: ...
    def fuse(self, dequantize: bool = False) -> Any: ...
    def __init__(
        self,
        input_dims: int,
        output_dims: int,
        r: int = 8,
        dropout: float = 0.0,
        scale: float = 20.0,
        bias: bool = False,
    ) -> None: ...
    def set_linear(self, linear: Any) -> None: ...
    def _dequantized_weight(self) -> Any: ...
    def _is_quantized(self) -> bool: ...
    def __call__(self, x: Any) -> Any: ...
    dropout: Dropout
    scale: float
    lora_a: array
    lora_b: array
    linear: Any
    m: array
class DoRAEmbedding(nn.Module):
    def from_base(  # type: ignore[misc]
        embedding: nn.Embedding,
        r: int = 8,
        dropout: float = 0.0,
        scale: float = 20.0,
    ) -> DoRAEmbedding: ...
    def fuse(self, dequantize: bool = False) -> Embedding: ...
    def __init__(
        self,
        num_embeddings: int,
        dims: int,
        r: int = 8,
        dropout: float = 0.0,
        scale: float = 20.0,
    ) -> None: ...
    def set_embedding(self, embedding: nn.Module) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    def as_linear(self, x: Any) -> Any: ...
    dropout: Dropout
    scale: float
    lora_a: array
    lora_b: array
    embedding: Module
    m: array
