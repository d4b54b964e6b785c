# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
from torch import Tensor
from typing import Any
from torch._C import dtype
import torch
from torch.library import impl, Library
quantized_decomposed_lib: Library
_INTEGER_DTYPES: list[dtype]
_FLOAT_DTYPES: list[dtype]
_DTYPE_TO_QVALUE_BOUNDS: dict[dtype, tuple[int, int]]
def _quant_min_max_bounds_check(quant_min: Any, quant_max: Any, dtype: Any) -> None: ...
@impl(quantized_decomposed_lib, 'quantize_per_tensor', 'CompositeExplicitAutograd')
def quantize_per_tensor(
    input: torch.Tensor,
    scale: float,
    zero_point: int,
    quant_min: int,
    quant_max: int,
    dtype: torch.dtype,
) -> torch.Tensor: ...
@impl(quantized_decomposed_lib, 'quantize_per_tensor', 'Meta')
def quantize_per_tensor_meta(
    input: torch.Tensor,
    scale: float,
    zero_point: int,
    quant_min: int,
    quant_max: int,
    dtype: torch.dtype,
) -> torch.Tensor: ...
@impl(quantized_decomposed_lib, 'quantize_per_tensor.tensor', 'CompositeExplicitAutograd')
def quantize_per_tensor_tensor(
    input: torch.Tensor,
    scale: torch.Tensor,
    zero_point: torch.Tensor,
    quant_min: int,
    quant_max: int,
    dtype: torch.dtype,
) -> torch.Tensor: ...
@impl(quantized_decomposed_lib, 'quantize_per_tensor.tensor', 'Meta')
def quantize_per_tensor_tensor_meta(
    input: torch.Tensor,
    scale: torch.Tensor,
    zero_point: torch.Tensor,
    quant_min: int,
    quant_max: int,
    dtype: torch.dtype,
) -> torch.Tensor: ...
@impl(quantized_decomposed_lib, 'quantize_per_tensor.tensor2', 'CompositeExplicitAutograd')
def quantize_per_tensor_tensor2(
    input: torch.Tensor,
    scale: torch.Tensor,
    zero_point: torch.Tensor,
    quant_min: torch.Tensor,
    quant_max: torch.Tensor,
    dtype: torch.dtype,
) -> torch.Tensor: ...
@impl(quantized_decomposed_lib, 'quantize_per_tensor.tensor2', 'Meta')
def quantize_per_tensor_tensor2_meta(
    input: torch.Tensor,
    scale: torch.Tensor,
    zero_point: torch.Tensor,
    quant_min: torch.Tensor,
    quant_max: torch.Tensor,
    dtype: torch.dtype,
) -> torch.Tensor: ...
@impl(quantized_decomposed_lib, 'dequantize_per_tensor', 'CompositeExplicitAutograd')
def dequantize_per_tensor(
    input: torch.Tensor,
    scale: float,
    zero_point: int,
    quant_min: int,
    quant_max: int,
    dtype: torch.dtype,
    *,
    out_dtype: torch.dtype | None = None,
) -> torch.Tensor: ...
@impl(quantized_decomposed_lib, 'dequantize_per_tensor', 'Meta')
def dequantize_per_tensor_meta(
    input: torch.Tensor,
    scale: torch.Tensor,
    zero_point: torch.Tensor,
    quant_min: int,
    quant_max: int,
    dtype: torch.dtype,
    *,
    out_dtype: torch.dtype | None = None,
) -> torch.Tensor: ...
@impl(quantized_decomposed_lib, 'dequantize_per_tensor.tensor', 'CompositeExplicitAutograd')
def dequantize_per_tensor_tensor(
    input: torch.Tensor,
    scale: torch.Tensor,
    zero_point: torch.Tensor,
    quant_min: int,
    quant_max: int,
    dtype: torch.dtype,
    *,
    out_dtype: torch.dtype | None = None,
) -> torch.Tensor: ...
@impl(quantized_decomposed_lib, 'dequantize_per_tensor.tensor', 'Meta')
def dequantize_per_tensor_tensor_meta(
    input: torch.Tensor,
    scale: torch.Tensor,
    zero_point: torch.Tensor,
    quant_min: int,
    quant_max: int,
    dtype: torch.dtype,
    *,
    out_dtype: torch.dtype | None = None,
) -> torch.Tensor: ...
@impl(quantized_decomposed_lib, 'dequantize_per_tensor.tensor2', 'CompositeExplicitAutograd')
def dequantize_per_tensor_tensor2(
    input: torch.Tensor,
    scale: torch.Tensor,
    zero_point: torch.Tensor,
    quant_min: torch.Tensor,
    quant_max: torch.Tensor,
    dtype: torch.dtype,
    *,
    out_dtype: torch.dtype | None = None,
) -> torch.Tensor: ...
@impl(quantized_decomposed_lib, 'dequantize_per_tensor.tensor2', 'Meta')
def dequantize_per_tensor_tensor2_meta(
    input: Any,
    scale: Any,
    zero_point: Any,
    quant_min: Any,
    quant_max: Any,
    dtype: Any,
    *,
    out_dtype: torch.dtype | None = None,
) -> torch.Tensor: ...
@impl(quantized_decomposed_lib, 'choose_qparams.tensor', 'CompositeExplicitAutograd')
def choose_qparams_tensor(
    input: torch.Tensor,
    qmin: int,
    qmax: int,
    eps: float,
    dtype: torch.dtype,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@impl(quantized_decomposed_lib, 'choose_qparams_symmetric.tensor', 'CompositeExplicitAutograd')
def choose_qparams_symmetric_tensor(
    input: torch.Tensor,
    qmin: int,
    qmax: int,
    eps: float,
    dtype: torch.dtype,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@impl(quantized_decomposed_lib, 'choose_qparams.tensor', 'Meta')
def choose_qparams_tensor_meta(
    input: torch.Tensor,
    quant_min: int,
    quant_max: int,
    eps: float,
    dtype: torch.dtype,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@impl(quantized_decomposed_lib, 'choose_qparams_symmetric.tensor', 'Meta')
def choose_qparams_symmetric_tensor_meta(
    input: torch.Tensor,
    quant_min: int,
    quant_max: int,
    eps: float,
    dtype: torch.dtype,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _permute_to_axis_zero(x: Any, axis: Any) -> tuple[Any, Any]: ...
@impl(quantized_decomposed_lib, 'quantize_per_channel', 'CompositeExplicitAutograd')
def quantize_per_channel(
    input: torch.Tensor,
    scales: torch.Tensor,
    zero_points: torch.Tensor,
    axis: int,
    quant_min: int,
    quant_max: int,
    dtype: torch.dtype,
) -> torch.Tensor: ...
@impl(quantized_decomposed_lib, 'quantize_per_channel', 'Meta')
def quantize_per_channel_meta(
    input: torch.Tensor,
    scales: torch.Tensor,
    zero_points: torch.Tensor,
    axis: int,
    quant_min: int,
    quant_max: int,
    dtype: torch.dtype,
) -> torch.Tensor: ...
@impl(quantized_decomposed_lib, 'dequantize_per_channel', 'CompositeExplicitAutograd')
def dequantize_per_channel(
    input: torch.Tensor,
    scales: torch.Tensor,
    zero_points: torch.Tensor | None,
    axis: int,
    quant_min: int,
    quant_max: int,
    dtype: torch.dtype,
    *,
    out_dtype: torch.dtype | None = None,
) -> torch.Tensor: ...
@impl(quantized_decomposed_lib, 'dequantize_per_channel', 'Meta')
def dequantize_per_channel_meta(
    input: torch.Tensor,
    scales: torch.Tensor,
    zero_points: torch.Tensor | None,
    axis: int,
    quant_min: int,
    quant_max: int,
    dtype: torch.dtype,
    *,
    out_dtype: torch.dtype | None = None,
) -> torch.Tensor: ...
@impl(quantized_decomposed_lib, 'choose_qparams_per_token', 'CompositeExplicitAutograd')
def choose_qparams_per_token(
    input: torch.Tensor,
    dtype: torch.dtype,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@impl(quantized_decomposed_lib, 'choose_qparams_per_token', 'Meta')
def choose_qparams_per_token_meta(
    input: torch.Tensor,
    dtype: torch.dtype,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@impl(quantized_decomposed_lib, '_choose_qparams_per_token_asymmetric_impl', 'CompositeImplicitAutograd')
def _choose_qparams_per_token_asymmetric_impl(
    input: torch.Tensor,
    dtype: torch.dtype,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@impl(quantized_decomposed_lib, 'choose_qparams_per_token_asymmetric', 'CompositeExplicitAutograd')
def choose_qparams_per_token_asymmetric(
    input: torch.Tensor,
    dtype: torch.dtype,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@impl(quantized_decomposed_lib, 'choose_qparams_per_token_asymmetric', 'Meta')
def choose_qparams_per_token_asymmetric_meta(
    input: torch.Tensor,
    dtype: torch.dtype,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _per_token_quant_qparam_dim_check(input: Any, scales: Any, zero_points: Any) -> None: ...
@impl(quantized_decomposed_lib, 'quantize_per_token', 'CompositeExplicitAutograd')
def quantize_per_token(
    input: torch.Tensor,
    scales: torch.Tensor,
    zero_points: torch.Tensor,
    quant_min: int,
    quant_max: int,
    dtype: torch.dtype,
) -> Any: ...
@impl(quantized_decomposed_lib, 'quantize_per_token', 'Meta')
def quantize_per_token_meta(
    input: torch.Tensor,
    scales: torch.Tensor,
    zero_points: torch.Tensor,
    quant_min: int,
    quant_max: int,
    dtype: torch.dtype,
) -> Tensor: ...
@impl(quantized_decomposed_lib, 'dequantize_per_token', 'CompositeExplicitAutograd')
def dequantize_per_token(
    input: torch.Tensor,
    scales: torch.Tensor,
    zero_points: torch.Tensor,
    quant_min: int,
    quant_max: int,
    dtype: torch.dtype,
    output_dtype: torch.dtype = ...,
) -> Any: ...
@impl(quantized_decomposed_lib, 'dequantize_per_token', 'Meta')
def dequantize_per_token_meta(
    input: torch.Tensor,
    scales: torch.Tensor,
    zero_points: torch.Tensor,
    quant_min: int,
    quant_max: int,
    dtype: torch.dtype,
    output_dtype: torch.dtype = ...,
) -> Tensor: ...
@impl(quantized_decomposed_lib, 'quantize_per_channel_group', 'CompositeExplicitAutograd')
def quantize_per_channel_group(
    input: torch.Tensor,
    scales: torch.Tensor,
    zero_points: torch.Tensor,
    quant_min: int,
    quant_max: int,
    dtype: torch.dtype,
    group_size: Any = 128,
) -> Any: ...
@impl(quantized_decomposed_lib, 'quantize_per_channel_group', 'Meta')
def quantize_per_channel_group_meta(
    input: torch.Tensor,
    scales: torch.Tensor,
    zero_points: torch.Tensor,
    quant_min: int,
    quant_max: int,
    dtype: torch.dtype,
    group_size: Any = 128,
) -> Tensor: ...
@impl(quantized_decomposed_lib, 'dequantize_per_channel_group', 'CompositeExplicitAutograd')
def dequantize_per_channel_group(
    w_int8: torch.Tensor,
    scales: torch.Tensor,
    zero_points: torch.Tensor | None,
    quant_min: int,
    quant_max: int,
    dtype: torch.dtype,
    group_size: int = 128,
    output_dtype: torch.dtype = ...,
) -> Any: ...
class FakeQuantPerChannel(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any,
        input: Any,
        scales: Any,
        zero_points: Any,
        axis: Any,
        quant_min: Any,
        quant_max: Any,
    ) -> Any: ...
    @staticmethod
    def backward(ctx: Any, gy: Any) -> tuple[Any, Any, Any, Any, Any, Any]: ...
@impl(quantized_decomposed_lib, 'fake_quant_per_channel', 'Autograd')
def fake_quant_per_channel(
    input: torch.Tensor,
    scales: torch.Tensor,
    zero_points: torch.Tensor,
    axis: int,
    quant_min: int,
    quant_max: int,
) -> torch.Tensor: ...
@impl(quantized_decomposed_lib, 'fake_quant_per_channel', 'Meta')
def fake_quant_per_channel_meta(
    input: torch.Tensor,
    scales: torch.Tensor,
    zero_points: torch.Tensor,
    axis: int,
    quant_min: int,
    quant_max: int,
) -> torch.Tensor: ...
@impl(quantized_decomposed_lib, 'convert_element_type.no_fuse', 'CompositeExplicitAutograd')
def convert_element_type(input: torch.Tensor, dtype: torch.dtype) -> torch.Tensor: ...
@impl(quantized_decomposed_lib, 'convert_element_type.no_fuse', 'Meta')
def convert_element_type_meta(input: torch.Tensor, dtype: torch.dtype) -> torch.Tensor: ...
