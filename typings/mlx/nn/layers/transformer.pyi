# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array
from collections.abc import Callable as _collections_abc_Callable
from typing import Any, Callable, Optional
import mlx.core as mx
from mlx.nn.layers.base import Module
from mlx.nn.layers.dropout import Dropout
from mlx.nn.layers.linear import Linear
from mlx.nn.layers.normalization import LayerNorm
class MultiHeadAttention(Module):
    def __init__(
        self,
        dims: int,
        num_heads: int,
        query_input_dims: Optional[int] = None,
        key_input_dims: Optional[int] = None,
        value_input_dims: Optional[int] = None,
        value_dims: Optional[int] = None,
        value_output_dims: Optional[int] = None,
        bias: bool = False,
    ) -> None: ...
    def __call__(self, queries: Any, keys: Any, values: Any, mask: Any = None) -> array: ...
    @staticmethod
    def create_additive_causal_mask(N: int, dtype: mx.Dtype = ...) -> Any: ...
    num_heads: int
    query_proj: Linear
    key_proj: Linear
    value_proj: Linear
    out_proj: Linear
class TransformerEncoderLayer(Module):
    def __init__(
        self,
        dims: int,
        num_heads: int,
        mlp_dims: Optional[int] = None,
        dropout: float = 0.0,
        activation: Callable[[Any], Any] = ...,
        norm_first: bool = True,
    ) -> None: ...
    def __call__(self, x: Any, mask: Any) -> array: ...
    attention: MultiHeadAttention
    ln1: LayerNorm
    ln2: LayerNorm
    linear1: Linear
    linear2: Linear
    dropout1: Dropout
    dropout2: Dropout
    activation: _collections_abc_Callable[[Any], Any]
    norm_first: bool
class TransformerEncoder(Module):
    def __init__(
        self,
        num_layers: int,
        dims: int,
        num_heads: int,
        mlp_dims: Optional[int] = None,
        dropout: float = 0.0,
        activation: Any = ...,
        norm_first: bool = True,
        checkpoint: bool = False,
    ) -> None: ...
    def __call__(self, x: Any, mask: Any) -> array: ...
    layers: list[TransformerEncoderLayer]
    ln: LayerNorm
    checkpoint: bool
class TransformerDecoderLayer(Module):
    def __init__(
        self,
        dims: int,
        num_heads: int,
        mlp_dims: Optional[int] = None,
        dropout: float = 0.0,
        activation: Callable[[Any], Any] = ...,
        norm_first: bool = True,
    ) -> None: ...
    def __call__(self, x: Any, memory: Any, x_mask: Any, memory_mask: Any) -> array: ...
    self_attention: MultiHeadAttention
    cross_attention: MultiHeadAttention
    ln1: LayerNorm
    ln2: LayerNorm
    ln3: LayerNorm
    linear1: Linear
    linear2: Linear
    dropout1: Dropout
    dropout2: Dropout
    dropout3: Dropout
    activation: _collections_abc_Callable[[Any], Any]
    norm_first: bool
class TransformerDecoder(Module):
    def __init__(
        self,
        num_layers: int,
        dims: int,
        num_heads: int,
        mlp_dims: Optional[int] = None,
        dropout: float = 0.0,
        activation: Any = ...,
        norm_first: bool = True,
        checkpoint: bool = False,
    ) -> None: ...
    def __call__(self, x: Any, memory: Any, x_mask: Any, memory_mask: Any) -> array: ...
    layers: list[TransformerDecoderLayer]
    ln: LayerNorm
    checkpoint: bool
class Transformer(Module):
    def __init__(
        self,
        dims: int = 512,
        num_heads: int = 8,
        num_encoder_layers: int = 6,
        num_decoder_layers: int = 6,
        mlp_dims: Optional[int] = None,
        dropout: float = 0.0,
        activation: Callable[[Any], Any] = ...,
        custom_encoder: Optional[Any] = None,
        custom_decoder: Optional[Any] = None,
        norm_first: bool = True,
        checkpoint: bool = False,
    ) -> None: ...
    def __call__(
        self,
        src: Any,
        tgt: Any,
        src_mask: Any,
        tgt_mask: Any,
        memory_mask: Any,
    ) -> array: ...
    encoder: Any
    decoder: Any
