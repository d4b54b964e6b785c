# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Callable
from triton.language.core import dtype
from triton.runtime.jit import ConstexprFunction, jit, constexpr_function
from triton.language import core, math
@constexpr_function
def _log2(i: Any) -> Any: ...
@constexpr_function
def _is_power_of_two(i: Any) -> Any: ...
_get_int_dtype: ConstexprFunction[Callable[..., dtype]]
@core._tensor_member_fn
@jit
def cdiv(x: Any, div: Any) -> Any: ...
@core._tensor_member_fn
@jit
@math._add_math_1arg_docstr('sigmoid')
def sigmoid(x: Any) -> Any: ...
@core._tensor_member_fn
@jit
@math._add_math_1arg_docstr('softmax')
def softmax(x: Any, dim: Any = None, keep_dims: Any = False, ieee_rounding: Any = False) -> Any: ...
@core._tensor_member_fn
@jit
def ravel(x: Any, can_reorder: Any = False) -> Any: ...
@jit
def swizzle2d(i: Any, j: Any, size_i: Any, size_j: Any, size_g: Any) -> tuple[Any, Any]: ...
@jit
def zeros(shape: Any, dtype: Any) -> Any: ...
@jit
def zeros_like(input: Any) -> Any: ...
@jit
def _argmax_combine(
    value1: Any,
    index1: Any,
    value2: Any,
    index2: Any,
    tie_break_left: Any,
) -> tuple[Any, Any]: ...
@jit
def _argmax_combine_tie_break_left(value1: Any, index1: Any, value2: Any, index2: Any) -> Any: ...
@jit
def _argmax_combine_tie_break_fast(value1: Any, index1: Any, value2: Any, index2: Any) -> Any: ...
@jit
def _elementwise_max(a: Any, b: Any) -> Any: ...
@core._tensor_member_fn
@jit
@core._add_reduction_docstr('maximum', return_indices_arg='return_indices', tie_break_arg='return_indices_tie_break_left')
def max(
    input: Any,
    axis: Any = None,
    return_indices: Any = False,
    return_indices_tie_break_left: Any = True,
    keep_dims: Any = False,
) -> Any: ...
@core._tensor_member_fn
@jit
@core._add_reduction_docstr('maximum index', tie_break_arg='tie_break_left')
def argmax(input: Any, axis: Any, tie_break_left: Any = True, keep_dims: Any = False) -> Any: ...
@jit
def _argmin_combine(
    value1: Any,
    index1: Any,
    value2: Any,
    index2: Any,
    tie_break_left: Any,
) -> tuple[Any, Any]: ...
@jit
def _argmin_combine_tie_break_left(value1: Any, index1: Any, value2: Any, index2: Any) -> Any: ...
@jit
def _argmin_combine_tie_break_fast(value1: Any, index1: Any, value2: Any, index2: Any) -> Any: ...
@jit
def _elementwise_min(a: Any, b: Any) -> Any: ...
@core._tensor_member_fn
@jit
@core._add_reduction_docstr('minimum', return_indices_arg='return_indices', tie_break_arg='return_indices_tie_break_left')
def min(
    input: Any,
    axis: Any = None,
    return_indices: Any = False,
    return_indices_tie_break_left: Any = True,
    keep_dims: Any = False,
) -> Any: ...
@core._tensor_member_fn
@jit
@core._add_reduction_docstr('minimum index', tie_break_arg='tie_break_left')
def argmin(input: Any, axis: Any, tie_break_left: Any = True, keep_dims: Any = False) -> Any: ...
@jit
def _sum_combine(a: Any, b: Any) -> Any: ...
@constexpr_function
def _pick_sum_dtype(in_dtype: Any, dtype: Any) -> Any: ...
@core._tensor_member_fn
@jit
@core._add_reduction_docstr('sum', dtype_arg='dtype')
def sum(
    input: Any,
    axis: Any = None,
    keep_dims: Any = False,
    dtype: core.constexpr = None,
) -> Any: ...
@jit
def _xor_combine(a: Any, b: Any) -> Any: ...
@core._tensor_member_fn
@jit
@core._add_reduction_docstr('xor sum')
def xor_sum(input: Any, axis: Any = None, keep_dims: Any = False) -> Any: ...
@jit
def _or_combine(x: Any, y: Any) -> Any: ...
@core._tensor_member_fn
@jit
@core._add_reduction_docstr('reduce_or')
def reduce_or(input: Any, axis: Any, keep_dims: Any = False) -> Any: ...
@core._tensor_member_fn
@jit
@core._add_scan_docstr('cumsum', dtype_arg='dtype')
def cumsum(
    input: Any,
    axis: Any = 0,
    reverse: Any = False,
    dtype: core.constexpr = None,
) -> Any: ...
@jit
def _prod_combine(a: Any, b: Any) -> Any: ...
@core._tensor_member_fn
@jit
@core._add_scan_docstr('cumprod')
def cumprod(input: Any, axis: Any = 0, reverse: Any = False) -> Any: ...
@jit
def _indicator(n_dims: core.constexpr, j: core.constexpr) -> Any: ...
@jit
def _compare_and_swap(x: Any, flip: Any, i: core.constexpr) -> Any: ...
@jit
def _bitonic_merge_hypercube(x: Any, stage: core.constexpr, order: core.constexpr) -> Any: ...
@jit
def _bitonic_merge(
    x: Any,
    stage: core.constexpr,
    order: core.constexpr,
    n_dims: core.constexpr,
) -> Any: ...
@jit
def sort_impl(
    x: Any,
    k: core.constexpr = None,
    dim: core.constexpr = None,
    descending: core.constexpr = ...,
) -> Any: ...
@jit
def sort(x: Any, dim: core.constexpr = None, descending: core.constexpr = ...) -> Any: ...
@jit
def topk(
    x: Any,
    k: core.constexpr,
    dim: core.constexpr = None,
    descending: core.constexpr = True,
) -> Any: ...
@jit
def bitonic_merge(x: Any, dim: core.constexpr = None, descending: core.constexpr = ...) -> Any: ...
@constexpr_function
def _get_flip_dim(dim: Any, shape: Any) -> Any: ...
@core._tensor_member_fn
@jit
def flip(x: Any, dim: Any = None) -> Any: ...
@jit
def interleave(a: Any, b: Any) -> Any: ...
@jit
def squeeze(x: Any, dim: core.constexpr) -> Any: ...
@jit
def unsqueeze(x: Any, dim: core.constexpr) -> Any: ...
