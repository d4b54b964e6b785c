# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
from torch.ao.nn.quantized.modules.functional_modules import FloatFunctional
from torch.ao.quantization.stubs import DeQuantStub, QuantStub
from torch.nn.modules.linear import Linear
import torch
import torch.jit
from torch import nn, Tensor
class MultiheadAttention(nn.MultiheadAttention):
    _FLOAT_MODULE = nn.MultiheadAttention
    __constants__: list[str] = ...
    def __init__(
        self,
        embed_dim: int,
        num_heads: int,
        dropout: float = 0.0,
        bias: bool = True,
        add_bias_kv: bool = False,
        add_zero_attn: bool = False,
        kdim: int | None = None,
        vdim: int | None = None,
        batch_first: bool = False,
        device: Any = None,
        dtype: Any = None,
    ) -> None: ...
    def _get_name(self) -> str: ...
    @classmethod
    def from_float(cls, other: Any) -> Any: ...
    @torch.jit.unused
    def dequantize(self) -> Any: ...
    @classmethod
    def from_observed(cls, other: Any) -> Any: ...
    def forward(
        self,
        query: Tensor,
        key: Tensor,
        value: Tensor,
        key_padding_mask: Tensor | None = None,
        need_weights: bool = True,
        attn_mask: Tensor | None = None,
        average_attn_weights: bool = True,
        is_causal: bool = False,
    ) -> tuple[Tensor, Tensor | None]: ...
    def _forward_impl(
        self,
        query: Tensor,
        key: Tensor,
        value: Tensor,
        key_padding_mask: Tensor | None = None,
        need_weights: bool = True,
        attn_mask: Tensor | None = None,
        average_attn_weights: bool = True,
        is_causal: bool = False,
    ) -> tuple[Tensor, Tensor | None]: ...
    linear_Q: Linear
    linear_K: Linear
    linear_V: Linear
    q_scaling_product: FloatFunctional
    quant_attn_output: QuantStub
    quant_attn_output_weights: QuantStub
    dequant_q: DeQuantStub
    dequant_k: DeQuantStub
    dequant_v: DeQuantStub
__all__ = ['MultiheadAttention']
