# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array
from typing import Any, Callable, Optional, Union
from mlx.nn.layers.base import Module
def _defaults_for_mode(mode, group_size, bits): ...
def quantize(model: Module, group_size: int=None, bits: int=None, *, mode: str='affine', quantize_input: bool=False, class_predicate: Optional[Callable[[str, Module], Union[bool, dict]]]=None): ...  # type: ignore[assignment]
class QuantizedEmbedding(Module):
    def __init__(self, num_embeddings: int, dims: int, group_size: int=None, bits: int=None, mode: str='affine'): ...  # type: ignore[assignment]
    def __call__(self, x): ...
    def as_linear(self, x): ...
    def _extra_repr(self): ...
    @classmethod
    def from_embedding(cls, embedding_layer: Module, group_size: int=None, bits: int=None, mode: str='affine'): ...  # type: ignore[assignment]
    group_size: Any
    bits: Any
    mode: str
    weight: array
    scales: array
    biases: array | None
    num_embeddings: int
    dims: int
class QuantizedLinear(Module):
    def __init__(self, input_dims: int, output_dims: int, bias: bool=True, group_size: int=None, bits: int=None, mode: str='affine'): ...  # type: ignore[assignment]
    def _extra_repr(self): ...
    def __call__(self, x): ...
    @classmethod
    def from_linear(cls, linear_layer: Module, group_size: int=None, bits: int=None, mode: str='affine'): ...  # type: ignore[assignment]
    group_size: Any
    bits: Any
    mode: str
    weight: array
    scales: array
    biases: array | None
    bias: array
class QQLinear(Module):
    def __init__(self, input_dims: int, output_dims: int, group_size: int=None, bits: int=None, mode: str='nvfp4'): ...  # type: ignore[assignment]
    def _extra_repr(self): ...
    def quantize(self): ...
    def dequantize(self): ...
    def _set_training_mode(self, mode: bool): ...
    def __call__(self, x): ...
    @classmethod
    def from_linear(cls, linear_layer: Module, group_size: int=None, bits: int=None, mode: str='nvfp4'): ...  # type: ignore[assignment]
    group_size: Any
    bits: Any
    mode: str
    weight: array
    _quantized: bool
    scales: Any
