# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.dropout import Dropout  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from typing import Any
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.switch_layers import SwitchLinear
class LoRALinear(nn.Module):
    @staticmethod
    def from_base(
        linear: nn.Linear,
        r: int = 8,
        dropout: float = 0.0,
        scale: float = 20.0,
    ) -> LoRALinear: ...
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
    def __call__(self, x: Any) -> Any: ...
    linear: Linear
    dropout: Dropout
    scale: float
    lora_a: array
    lora_b: array
class LoRASwitchLinear(nn.Module):
    @staticmethod
    def from_base(
        linear: nn.Module,
        r: int = 8,
        dropout: float = 0.0,
        scale: float = 20.0,
    ) -> LoRASwitchLinear: ...
    def fuse(self, dequantize: bool = False) -> Any: ...
    def __init__(
        self,
        input_dims: int,
        output_dims: int,
        num_experts: int,
        r: int = 8,
        dropout: float = 0.0,
        scale: float = 20.0,
        bias: bool = False,
    ) -> None: ...
    def __call__(self, x: Any, indices: Any, sorted_indices: Any = False) -> Any: ...
    linear: SwitchLinear | Any
    dropout: Dropout
    scale: float
    lora_a: array
    lora_b: array
    num_experts: int
class LoRAEmbedding(nn.Module):
    @staticmethod
    def from_base(
        embedding: nn.Embedding,
        r: int = 8,
        dropout: float = 0.0,
        scale: float = 20.0,
    ) -> LoRAEmbedding: ...
    def fuse(self, dequantize: bool = False) -> Any: ...
    def __init__(
        self,
        num_embeddings: int,
        dims: int,
        r: int = 8,
        dropout: float = 0.0,
        scale: float = 20.0,
    ) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    def as_linear(self, x: Any) -> Any: ...
    embedding: Embedding
    dropout: Dropout
    scale: float
    lora_a: array
    lora_b: array
