# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch._C._onnx
import torch.onnx._internal.torchscript_exporter._type_utils
import torch.onnx._internal.torchscript_exporter.jit_utils
from torch._C import dtype
from torch._C._onnx import TensorProtoDataType
from typing import Any, Concatenate as _Concatenate, Literal, NoReturn, TypeVar as _TypeVar
from typing_extensions import ParamSpec as _ParamSpec, TypeIs as _TypeIs
import torch
import torch._C._onnx as _C_onnx
from torch import _C
from torch.onnx._internal.torchscript_exporter import _type_utils, jit_utils
from collections.abc import Callable, Sequence
from torch.types import Number
_T = _TypeVar('_T')
_U = _TypeVar('_U')
_P = _ParamSpec('_P')
_ValueDescriptor = Literal['v', 'i', 'is', 'f', 'fs', 'b', 's', 't', 'none']
def _parse_arg(
    value: Any,
    desc: _ValueDescriptor,
    arg_name: str | None = None,
    node_name: str | None = None,
) -> Any: ...
def _node_get(node: _C.Node, key: str) -> Any: ...
def _is_onnx_constant(value: _C.Value) -> Any: ...
def _maybe_get_const(
    value: _C.Value | torch.Tensor | Number | Sequence[Any] | None,
    descriptor: _ValueDescriptor,
) -> Any: ...
def _maybe_get_scalar(value: Any) -> Any: ...
def _get_const(value: Any, desc: Any, arg_name: Any) -> Any: ...
def _unpack_list(list_value: _C.Value) -> list[_C.Value]: ...
def _unpack_tuple(tuple_value: _C.Value) -> tuple[_C.Value, ...]: ...
def _unpack_quantized_tensor(tuple_value: _C.Value) -> tuple[_C.Value, ...]: ...
def _is_packed_list(list_value: Any) -> bool: ...
def parse_args(
    *arg_descriptors: _ValueDescriptor,
) -> Callable[[Callable[_Concatenate[_U, _P], _T]], Callable[_Concatenate[_U, _P], _T]]: ...
def quantized_args(
    *arg_q_descriptors: bool,
    scale: float | None = None,
    zero_point: int | None = None,
    quantize_output: bool = True,
) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]: ...
def _scalar(x: Any) -> Number | None: ...
def _if_scalar_type_as(self: Any, tensor: Any) -> Any: ...
def _is_none(x: Any) -> bool: ...
def _is_value(x: Any) -> _TypeIs[_C.Value]: ...
def _is_constant(value: Any) -> bool: ...
def _is_tensor(x: _C.Value) -> bool: ...
def _as_list_type(jit_type: _C.JitType) -> _C.ListType | None: ...
def _is_list(x: _C.Value) -> bool: ...
def _is_tensor_list(x: _C.Value) -> bool: ...
def _is_scalar_list(x: _C.Value) -> bool: ...
def _is_tuple_construct(x: _C.Value) -> bool: ...
def is_complex_value(x: _C.Value) -> bool: ...
def _get_tensor_rank(x: _C.Value) -> int | None: ...
def _get_tensor_sizes(x: _C.Value, allow_nonstatic: bool = True) -> Any: ...
def _get_tensor_dim_size(x: _C.Value, dim: int) -> int | None: ...
def _get_dim_for_cross(x: _C.Value, dim: int | None) -> Any: ...
def _unimplemented(op: str, msg: str, value: _C.Value | None = None) -> None: ...
def _onnx_unsupported(op_name: str, value: _C.Value | None = None) -> NoReturn: ...
def _onnx_opset_unsupported(
    op_name: str,
    current_opset: int,
    supported_opset: int,
    value: _C.Value | None = None,
) -> NoReturn: ...
def _onnx_opset_unsupported_detailed(
    op_name: str,
    current_opset: int,
    supported_opset: int,
    reason: str,
    value: _C.Value | None = None,
) -> NoReturn: ...
def _block_list_in_opset(name: str): ...
def _try_get_scalar_type(*args: Any) -> _type_utils.JitScalarType | None: ...
def _type_promote_from_values(*args: Any) -> _type_utils.JitScalarType: ...
def _maybe_cast_to_type(
    g: jit_utils.GraphContext,
    value: Any,
    jit_type: _type_utils.JitScalarType,
) -> Any: ...
def _select_helper(
    g: jit_utils.GraphContext,
    self: Any,
    dim: Any,
    index: Any,
    apply_reshape: Any = True,
) -> Any: ...
def _slice_helper(
    g: jit_utils.GraphContext,
    input: Any,
    axes: Any,
    starts: Any,
    ends: Any,
    steps: Any = None,
) -> Any: ...
def _is_fp(value: Any) -> bool: ...
def _is_bool(value: Any) -> bool: ...
def _generate_wrapped_number(g: jit_utils.GraphContext, scalar: Any) -> Any: ...
def _sort_helper(
    g: jit_utils.GraphContext,
    input: Any,
    dim: Any,
    descending: Any = True,
    out: Any = None,
) -> Any: ...
def _topk_helper(
    g: jit_utils.GraphContext,
    input: Any,
    k: Any,
    dim: Any,
    largest: Any = True,
    sorted: Any = False,
    out: Any = None,
) -> Any: ...
def _lt_helper(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
def _interpolate_warning(interpolate_mode: Any) -> None: ...
def _unsqueeze_helper(g: jit_utils.GraphContext, input: Any, axes_i: Any) -> Any: ...
def _squeeze_helper(g: jit_utils.GraphContext, input: Any, axes_i: Any) -> Any: ...
def _reducesum_helper(
    g: jit_utils.GraphContext,
    input: Any,
    axes_i: Any = None,
    keepdims_i: Any = 1,
    noop_with_empty_axes_i: Any = 0,
) -> Any: ...
def _interpolate_size_to_scales(
    g: jit_utils.GraphContext,
    input: Any,
    output_size: Any,
    dim: Any,
) -> Any: ...
def _interpolate_get_scales_if_available(g: jit_utils.GraphContext, scales: Any) -> Any: ...
def _get_interpolate_attributes(
    g: jit_utils.GraphContext,
    mode: Any,
    args: Any,
) -> tuple[Any, Any]: ...
def _interpolate_get_scales(g: jit_utils.GraphContext, scale_factor: Any, dim: Any) -> Any: ...
def _interpolate_get_scales_and_mode(
    g: jit_utils.GraphContext,
    input: Any,
    size: Any,
    scale_factor: Any,
    mode: Any,
    align_corners: Any,
) -> Any: ...
def _argmin_argmax_helper(
    g: jit_utils.GraphContext,
    input: torch._C.Value,
    dim: torch._C.Value,
    keepdim: bool,
    op_name: str,
) -> Any: ...
def _interpolate_helper(name: Any, dim: Any, interpolate_mode: Any): ...
def __interpolate_helper(
    g: jit_utils.GraphContext,
    input: Any,
    size: Any,
    scale_factor: Any,
    mode: Any,
    align_corners: Any,
    recompute_scale_factor: Any,
) -> Any: ...
def _unbind_helper(g: jit_utils.GraphContext, self: Any, dim: Any, _outputs: Any) -> Any: ...
def _scatter_helper(
    g: jit_utils.GraphContext,
    self: Any,
    dim: Any,
    index: Any,
    src: Any,
) -> Any: ...
def _repeat_interleave_split_helper(
    g: jit_utils.GraphContext,
    self: Any,
    reps: Any,
    dim: Any,
) -> Any: ...
def _repeat_interleave_single_value_repeat_helper(
    g: jit_utils.GraphContext,
    self: Any,
    repeats: Any,
    dim: Any,
) -> Any: ...
def _arange_cast_helper(
    g: jit_utils.GraphContext,
    end: Any,
    start: Any = None,
    step: Any = None,
    dtype: Any = None,
) -> tuple[_type_utils.JitScalarType, _C.Value | None, _C.Value | None, _C.Value | None]: ...
def _arange_helper(g: jit_utils.GraphContext, *args: Any) -> Any: ...
def _size_helper(g: jit_utils.GraphContext, self: Any, dim: Any) -> Any: ...
def _index_fill_reshape_helper(
    g: jit_utils.GraphContext,
    self: Any,
    dim: Any,
    index: Any,
) -> Any: ...
def _reshape_helper(
    g: jit_utils.GraphContext,
    input: Any,
    shape: Any,
    allowzero: Any = 0,
) -> Any: ...
def _batchnorm_helper(
    g: jit_utils.GraphContext,
    input: Any,
    weight: Any,
    bias: Any,
    running_mean: Any,
    running_var: Any,
) -> tuple[Any, Any, Any, Any]: ...
def _avgpool_helper(
    tuple_fn: Callable[[Any], Sequence[int]],
    padding: int | Sequence[int],
    kernel_size: Any,
    stride: Any,
    divisor_override: Any,
    name: Any,
) -> tuple[int, ...]: ...
def check_training_mode(op_train_mode: int, op_name: str) -> None: ...
def _flatten_helper(
    g: jit_utils.GraphContext,
    input: Any,
    start_dim: Any,
    end_dim: Any,
    dim: Any,
) -> Any: ...
def _is_split_static(split_size_or_sizes: Any, _outputs: Any) -> bool: ...
def _optional_input_placeholder_tensor(g: Any) -> Any: ...
def _handle_reduce_dim_none(g: jit_utils.GraphContext, self: Any, op_name: Any) -> Any: ...
def dequantize_helper(
    g: jit_utils.GraphContext,
    qtensor: _C.Value,
    qdtype: _C_onnx.TensorProtoDataType | None = None,
) -> tuple[_C.Value, _C.Value, _C.Value, _C.Value | None]: ...
def quantize_helper(
    g: jit_utils.GraphContext,
    tensor: _C.Value,
    scale: _C.Value,
    zero_point: _C.Value,
    axis: _C.Value | None = None,
) -> _C.Value: ...
def requantize_bias_helper(
    g: jit_utils.GraphContext,
    bias: Any,
    input_scale: Any,
    weight_scale: Any,
    axis: Any = None,
) -> Any: ...
def args_have_same_dtype(args: Any) -> bool: ...
def _op_with_optional_float_cast(
    g: jit_utils.GraphContext,
    op_name: Any,
    *args: Any,
    **kwargs: Any,
) -> Any: ...
def _maybe_cast_reduce_op_input(g: jit_utils.GraphContext, self: Any) -> Any: ...
def _apply_params(*args: Any, **kwargs: Any): ...
def _reduce_op_symbolic_helper(onnx_op_name: Any, allow_multi_dim_support: Any = True): ...
def _overload_by_arg_count(fn: Any): ...
def _reduce_with_dtype_helper(onnx_op: str, name: str, allow_multi_dim_support: bool = True): ...
def _max_helper(
    g: jit_utils.GraphContext,
    self: Any,
    dim_or_y: Any = None,
    keepdim: Any = None,
) -> Any: ...
def _min_helper(
    g: jit_utils.GraphContext,
    self: Any,
    dim_or_y: Any = None,
    keepdim: Any = None,
) -> Any: ...
def _numel_helper(g: jit_utils.GraphContext, self: Any) -> Any: ...
@parse_args('v', 'is', 'i', 'i')
def _var_mean_helper(
    g: jit_utils.GraphContext,
    input: Any,
    dim: Any,
    correction: Any,
    keepdim: Any,
) -> tuple[Any, Any]: ...
def _embedding_bag_helper(
    g: jit_utils.GraphContext,
    embedding_matrix: Any,
    indices: Any,
    offsets: Any,
    scale_grad_by_freq: Any,
    mode: Any,
    sparse: Any,
    per_sample_weights: Any,
    include_last_offset: Any,
    padding_idx: Any,
) -> Any: ...
def _linalg_vector_norm_helper(
    g: jit_utils.GraphContext,
    self: torch._C.Value,
    ord: float,
    dim: Sequence[int] | None,
    keepdim: bool,
    dtype: torch._C.Value,
) -> Any: ...
cast_pytorch_to_onnx: dict[str, TensorProtoDataType]
scalar_name_to_pytorch: dict[str, str]
scalar_type_to_pytorch_type: list[dtype]
pytorch_name_to_type: dict[str, dtype]
scalar_type_to_onnx: list[TensorProtoDataType]
_quantized_ops: set[int]
__all__ = [
    '_apply_params',
    '_arange_cast_helper',
    '_arange_helper',
    '_argmin_argmax_helper',
    '_as_list_type',
    '_avgpool_helper',
    '_batchnorm_helper',
    '_block_list_in_opset',
    '_embedding_bag_helper',
    '_flatten_helper',
    '_generate_wrapped_number',
    '_get_const',
    '_get_dim_for_cross',
    '_get_interpolate_attributes',
    '_get_tensor_dim_size',
    '_get_tensor_rank',
    '_get_tensor_sizes',
    '_handle_reduce_dim_none',
    '_if_scalar_type_as',
    '_index_fill_reshape_helper',
    '_interpolate_get_scales_and_mode',
    '_interpolate_get_scales_if_available',
    '_interpolate_get_scales',
    '_interpolate_helper',
    '_interpolate_size_to_scales',
    '_interpolate_warning',
    '_is_bool',
    '_is_constant',
    '_is_fp',
    '_is_list',
    '_is_none',
    '_is_onnx_constant',
    '_is_packed_list',
    '_is_scalar_list',
    '_is_split_static',
    '_is_tensor_list',
    '_is_tensor',
    '_is_tuple_construct',
    '_is_value',
    '_linalg_vector_norm_helper',
    '_lt_helper',
    '_max_helper',
    '_maybe_cast_reduce_op_input',
    '_maybe_cast_to_type',
    '_maybe_get_const',
    '_maybe_get_scalar',
    '_min_helper',
    '_node_get',
    '_numel_helper',
    '_onnx_opset_unsupported_detailed',
    '_onnx_opset_unsupported',
    '_onnx_unsupported',
    '_op_with_optional_float_cast',
    '_optional_input_placeholder_tensor',
    '_overload_by_arg_count',
    '_parse_arg',
    '_reduce_op_symbolic_helper',
    '_reduce_with_dtype_helper',
    '_reducesum_helper',
    '_repeat_interleave_single_value_repeat_helper',
    '_repeat_interleave_split_helper',
    '_reshape_helper',
    '_scalar',
    '_scatter_helper',
    '_select_helper',
    '_size_helper',
    '_slice_helper',
    '_sort_helper',
    '_squeeze_helper',
    '_topk_helper',
    '_try_get_scalar_type',
    '_type_promote_from_values',
    '_unbind_helper',
    '_unimplemented',
    '_unpack_list',
    '_unpack_quantized_tensor',
    '_unpack_tuple',
    '_unsqueeze_helper',
    '_var_mean_helper',
    'args_have_same_dtype',
    'cast_pytorch_to_onnx',
    'check_training_mode',
    'dequantize_helper',
    'is_complex_value',
    'parse_args',
    'pytorch_name_to_type',
    'quantize_helper',
    'quantized_args',
    'requantize_bias_helper',
    'scalar_name_to_pytorch',
    'scalar_type_to_onnx',
    'scalar_type_to_pytorch_type',
]
