# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from mlx.core import array
from typing import Optional
from mlx.nn.layers.base import Module
class Embedding(Module):
    def __init__(self, num_embeddings: int, dims: int) -> None: ...
    def _extra_repr(self) -> str: ...
    def __call__(self, x: Any) -> array: ...
    def as_linear(self, x: Any) -> array: ...
    def to_quantized(
        self,
        group_size: Optional[int] = None,
        bits: Optional[int] = None,
        mode: str = 'affine',
        quantize_input: bool = False,
    ) -> Any: ...
    weight: array
