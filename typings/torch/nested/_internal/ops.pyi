# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor
from functools import partial
from typing import Any as _typing_Any
_any_value: _typing_Any
from typing import *
import torch
from torch.nested._internal.nested_tensor import NestedTensor
JAGGED_OPS_TABLE: Dict[Any, Any]
def _get_padding_value(dtype: _typing_Any, padding_type: _typing_Any) -> _typing_Any: ...
def _outer_to_inner_dim(
    ndim: _typing_Any,
    dim: _typing_Any,
    ragged_dim: _typing_Any,
    canonicalize: _typing_Any = False,
) -> _typing_Any: ...
def _wrap_jagged_dim(
    ndim: _typing_Any,
    dim: _typing_Any,
    ragged_dim: _typing_Any,
    op_name: _typing_Any,
    convert_to_inner_dim: _typing_Any = True,
    allow_ragged_dim: _typing_Any = False,
    allow_batch_dim: _typing_Any = False,
) -> _typing_Any: ...
def _wrap_jagged_dims(
    ndim: _typing_Any,
    dims: _typing_Any,
    op_name: _typing_Any,
    ragged_idx: _typing_Any = 1,
) -> tuple[_typing_Any, bool, bool, bool]: ...
def check_schema(
    schema_str: str,
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> None: ...
def check_ragged_dim_same(
    func: _typing_Any,
    a: NestedTensor,
    a_name: str,
    b: NestedTensor,
    b_name: str,
) -> None: ...
def raggedness_matches(nt: _typing_Any, size: _typing_Any) -> _typing_Any: ...
def squeeze_leading_ones(t: _typing_Any) -> _typing_Any: ...
def register_func(tables: _typing_Any, aten_ops: _typing_Any, schema_str: _typing_Any): ...
register_jagged_func: partial[_typing_Any]
def lookup_jagged(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> Callable | None: ...
def extract_kwargs(arg: _typing_Any) -> dict[_typing_Any, _typing_Any]: ...
def jagged_unary_pointwise(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
def jagged_binary_pointwise(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
def jagged_torch_function(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func([torch.ops.aten.is_non_overlapping_and_dense.default, torch.ops.aten.sym_size.default, torch.ops.aten.dim.default, torch.ops.aten.numel.default, torch.ops.aten.sym_numel.default, torch.ops.aten.sym_stride.default, torch.ops.aten.sym_storage_offset.default], 'self: jt_all')
def tensor_attr_supported_getter(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.prim.layout.default, 'self: jt_all')
def prim_layout_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func([torch.ops.aten.size.default], 'self: jt_all')
def tensor_attr_unsupported_getter(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> None: ...
@register_jagged_func(torch.ops.aten.is_contiguous.default, 'self: jt_all')
def is_contiguous_general(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.sym_is_contiguous.default, 'self: jt_all, memory_format: any?')
def sym_is_contiguous_general(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.clone.default, 'input: jt_all, memory_format: any?')
def clone_default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.linear.default, 'input: jt, weight: t, bias: t?')
def linear_default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.linear_backward.default, 'self: jt, grad_output: jt, weight: t, output_mask: any')
def linear_backward_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> tuple[_typing_Any, _typing_Any, _typing_Any]: ...
@register_jagged_func(torch.ops.aten.to.dtype, 'input: jt_all, dtype: any')
def to_dtype(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten._to_copy.default, 'self: jt_all')
def to_copy_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.copy_.default, 'self: jt_all, src: jt_all, non_blocking: any?')
def copy_default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func([torch.ops.aten.empty_like.default, torch.ops.aten.ones_like.default, torch.ops.aten.zeros_like.default, torch.ops.aten.rand_like.default, torch.ops.aten.randn_like.default], 'self: jt_all')
def like_factory_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.zero_.default, 'self: jt_all')
def zero__default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten._softmax.default, 'self: jt_all, dim: any, half_to_float: any')
def _softmax_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten._log_softmax.default, 'self: jt_all, dim: any, half_to_float: any')
def _log_softmax_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten._softmax_backward_data.default, 'grad_output: jt, output: jt, dim: any, input_dtype: any')
def _softmax_backward(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.native_dropout.default, 'self: jt, float: any, train: any?')
def native_dropout_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> tuple[_typing_Any, _typing_Any]: ...
@register_jagged_func(torch.ops.aten.native_dropout_backward.default, 'grad_output: jt, mask: jt, scale: any')
def native_dropout_backward_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.prod.dim_int, 'self: jt_all, dim: any, keepdim: any?, dtype: any?')
def prod_dim_int(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.prod.default, 'self: jt_all, dtype: any?')
def prod_default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.split.Tensor, 'self: jt, split_size: any, dim: any?')
def split_tensor(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.split_with_sizes.default, 'self: jt, split_sizes: any, dim: any?')
def split_with_sizes_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> list[_typing_Any]: ...
@register_jagged_func(torch.ops.aten.narrow.default, 'self: jt, dim: any, start: any, length: any')
def narrow(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.chunk.default, 'self: jt, chunks: any, dim: any?')
def chunk_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> list[_typing_Any]: ...
@register_jagged_func(torch.ops.aten.unbind.int, 'self: jt_all, dim: any?')
def unbind_int(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.squeeze.dim, 'self: jt, dim: any')
def squeeze_dim(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.unsqueeze.default, 'self: jt_all, dim: any')
def unsqueeze_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.cat.default, 'tensors: any, dim: any?')
def cat_default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.matmul.default, 'self: any, other: any')
def matmul_default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.bmm.default, 'self: jt_all, mat2: any')
def bmm_default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.expand.default, 'self: jt_all, size: any, implicit: any?')
def expand_default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.expand_as.default, 'self: t, other: jt')
def expand_as_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.broadcast_to.default, 'self: jt_all, size: any')
def broadcast_to(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.broadcast_tensors.default, 'tensors: any')
def broadcast_tensors(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.where.self, 'condition: jt_all, self: any, other: any')
def where_self(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten._pin_memory.default, 'self: jt, device: any?')
def _pin_memory_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.is_pinned.default, 'self: jt, device: any?')
def is_pinned_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.is_same_size.default, 'self: jt_all, other: jt_all')
def is_same_size_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
def _apply_reduction(
    func: _typing_Any,
    func_name: _typing_Any,
    identity_element: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.sum.default, 'self: jt_all, dtype: any?')
def sum_default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.sum.dim_IntList, 'self: jt_all, dim: any?, keepdim: any?, dtype: any?')
def sum_dim_IntList(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.transpose.int, 'self: jt_all, dim0: any, dim1: any')
def transpose_int(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.permute.default, 'self: jt_all, dims: any')
def permute_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func([torch.ops.aten.view.default, torch.ops.aten._unsafe_view.default], 'self: jt_all, size: any')
def view_default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.native_layer_norm.default, _any_value)
def native_layer_norm_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> tuple[_typing_Any, _typing_Any, _typing_Any]: ...
@register_jagged_func(torch.ops.aten.native_layer_norm_backward.default, _any_value)
def native_layer_norm_backward_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> tuple[_typing_Any, _typing_Any, _typing_Any]: ...
@register_jagged_func(torch.ops.aten.select.int, 'self: jt_all, dim: any, index: any')
def select_int(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.slice.Tensor, 'self: jt, dim: any?, start: any?, end: any?, step: any?')
def slice_tensor(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.index_put.default, 'input: jt_all, indices: any, values: t, accumulate: any?')
@register_jagged_func(torch.ops.aten.index_put_.default, 'input: jt_all, indices: any, values: t, accumulate: any?')
def index_put_(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.convolution.default, _any_value)
def convolution_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.mean.dim, 'self: jt_all, dim: any?, keepdim: any?, dtype: any?')
def mean_dim(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.mean.default, 'self: jt_all, dtype: any?')
def mean_default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.any.dims, 'self: jt_all, dim: any?, keepdim: any?')
def any_dims(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.any.dim, 'self: jt_all, dim: any, keepdim: any?')
def any_dim(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.all.dims, 'self: jt_all, dim: any?, keepdim: any?')
def all_dims(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.all.dim, 'self: jt_all, dim: any, keepdim: any?')
def all_dim(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func([torch.ops.aten.all.default, torch.ops.aten.any.default, torch.ops.aten.max.default, torch.ops.aten.min.default], 'self: jt_all')
def all_any_max_min_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func([torch.ops.aten._is_all_true.default, torch.ops.aten._is_any_true.default], 'self: jt_all')
def _is_true_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.min.dim, 'self: jt_all, dim: any, keepdim: any?')
def min_dim(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.max.dim, 'self: jt_all, dim: any, keepdim: any?')
def max_dim(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.amin.default, 'self: jt_all, dim: any?, keepdim: any?')
def amin_default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.amax.default, 'self: jt_all, dim: any?, keepdim: any?')
def amax_default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.argmin.default, 'self: jt_all, dim: any?, keepdim: any?')
def argmin_default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.argmax.default, 'self: jt_all, dim: any?, keepdim: any?')
def argmax_default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.value_selecting_reduction_backward.default, _any_value)
def value_selecting_reduction_backward_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.stack.default, 'tensors: any, dim: any?')
def stack_default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.embedding.default, _any_value)
def embedding_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.embedding_dense_backward.default, _any_value)
def embedding_dense_backward_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func([torch.ops.aten.values.default, torch.ops.aten._nested_get_values.default], 'self: jt_all')
def values_default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.all.default, 'self: jt_all')
def all_default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.to_padded_tensor.default, 'self: jt_all, padding: any, output_size: any?')
def to_padded_tensor_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten._nested_from_padded_tensor.default, _any_value)
def _nested_from_padded_tensor_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten._nested_view_from_jagged.default, _any_value)
def _nested_view_from_jagged_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten._nested_get_offsets.default, 'self: jt_all')
def _nested_get_offsets(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten._nested_get_lengths.default, 'self: jt_all')
def _nested_get_lengths(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten._nested_get_ragged_idx.default, 'self: jt_all')
def _nested_get_ragged_idx(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten._nested_get_min_seqlen.default, 'self: jt_all')
def _nested_get_min_seqlen(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten._nested_get_max_seqlen.default, 'self: jt_all')
def _nested_get_max_seqlen(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.masked_select.default, 'self: jt, mask: any')
def masked_select_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten._nested_select_backward.default, 'grad_output: t, self: jt_all, dim: any, index: any')
def _nested_select_backward_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> Tensor: ...
@register_jagged_func(torch.ops.aten.record_stream.default, 'self: jt_all, s: any')
def record_stream_default(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> None: ...
@register_jagged_func([torch.ops.aten.new_empty.default, torch.ops.aten.new_zeros.default, torch.ops.aten.new_ones.default], _any_value)
def new_empty_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func([torch.ops.aten.elu_backward.default, torch.ops.aten.hardshrink_backward.default, torch.ops.aten.hardsigmoid_backward.default, torch.ops.aten.hardtanh_backward.default, torch.ops.aten.softplus_backward.default, torch.ops.aten.softshrink_backward.default], 'self: jt_all, ...')
def activation_backward(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.fill.Scalar, 'self: jt_all, value: any')
def fill_Scalar(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.fill_.Scalar, 'self: jt_all, value: any')
def fill__Scalar(func: _typing_Any, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
@register_jagged_func(torch.ops.aten.frexp.Tensor, 'self: jt_all')
def frexp_Tensor(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> tuple[_typing_Any, _typing_Any]: ...
@register_jagged_func(torch.ops.aten.matmul_backward.default, 'grad: any, self: any, other: any, mask: any')
def matmul_backward_default(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> tuple[_typing_Any, _typing_Any]: ...
@register_jagged_func(torch.ops.aten._nested_get_jagged_dummy.default, 'self: any')
def _nested_get_jagged_dummy(
    func: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
aten: _typing_Any
__all__ = []
