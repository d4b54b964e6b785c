# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
import torch.utils
from torch._C import DispatchKeySet, dtype, layout
from torch._ops import OpOverloadPacket, _OpNamespace
from torch.library import Library
_any_value: Any
import functools
from typing import Any, TypeVar
from typing_extensions import ParamSpec
import torch
import torch._custom_op
import torch._logging
from torch._ops import OpOverload
from torch._prims_common import ELEMENTWISE_TYPE_PROMOTION_KIND, ShapeType
from torch._subclasses.fake_tensor import FakeTensor
from collections.abc import Callable, Sequence
from torch._subclasses.fake_tensor import FakeTensorMode
from torch.types import IntLikeType
FakeTensorLike = FakeTensor | torch.Tensor
_P = ParamSpec('_P')
_R = TypeVar('_R')
_T = TypeVar('_T')
pytree = torch.utils._pytree
op_implementations_dict: dict[Any, Any]
op_implementations_checks: list[Any]
aten: _OpNamespace
_MKLDNN_DISPATCH_KEYS: DispatchKeySet
_MKLDNN_DTYPES: set[dtype]
_MKLDNN_TO_DENSE_DTYPES: set[dtype]
_MKLDNN_DTYPE_CHANGE_RESTRICTED_DTYPES: set[dtype]
_TO_DENSE_SPARSE_LAYOUTS: frozenset[layout]
_PYTHON_TLS_SNAPSHOT_KEYSET: DispatchKeySet
def ordered_set(*items: _T) -> dict[_T, bool]: ...
def is_noncontiguous_supported(device: torch.device) -> bool: ...
def _same_device_or_unspecified_index(a: torch.device, b: torch.device) -> bool: ...
_like_tensor_constructors: dict[OpOverload[..., Any], bool]
_device_not_kwarg_ops: dict[OpOverload[..., Any], bool]
_non_kwarg_device_constructors: tuple[OpOverloadPacket[..., Any]]
def contains_tensor_types(type_: Any) -> bool: ...
@functools.cache
def _is_tensor_constructor(func: OpOverload) -> bool: ...
@functools.cache
def _has_device_arg(func: OpOverload) -> bool: ...
def register_op_impl(
    run_impl_check: Callable[[OpOverload], bool] | OpOverload | list[OpOverload] | tuple[OpOverload, ...],
) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]: ...
def _is_op_registered_to_fake_rule(op: OpOverload) -> bool: ...
def _deregister_op_impl(op: OpOverload) -> None: ...
@register_op_impl(op_implementations_dict.__contains__)
def dispatch_to_op_implementations_dict(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    *args: Any,
    **kwargs: Any,
) -> Any: ...
@register_op_impl(_is_tensor_constructor)
@register_op_impl([*_like_tensor_constructors])
def constructors(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    *args: Any,
    **kwargs: Any,
) -> FakeTensor: ...
@register_op_impl(aten.is_pinned.default)
def non_kwarg_is_pinned(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    *args: Any,
    **kwargs: Any,
) -> bool: ...
@register_op_impl(torch.ops.profiler._record_function_enter.default)
def _record_function_enter(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    name: str,
    args: object | None = None,
) -> FakeTensor: ...
@register_op_impl(torch.ops.profiler._record_function_exit.default)
def _record_function_exit(fake_mode: FakeTensorMode, func: OpOverload, handle: Any) -> None: ...
@register_op_impl(torch.ops.profiler._record_function_enter_new.default)
def _record_function_enter_new(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    name: str,
    args: object | None = None,
) -> Any: ...
@register_op_impl(aten.to.prim_Device)
@register_op_impl(aten.to.device)
def non_kwarg_to(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    *args: Any,
    **kwargs: Any,
) -> FakeTensor: ...
def stride_incorrect_op(op: OpOverload) -> bool: ...
@register_op_impl(stride_incorrect_op)
def workaround_stride_incorrect_op(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    *args: Any,
    **kwargs: Any,
) -> FakeTensor: ...
@register_op_impl(aten.resize_as_.default)
def resize_as_(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    *args: Any,
    **kwargs: Any,
) -> FakeTensor: ...
@register_op_impl(aten._sparse_coo_tensor_with_dims_and_tensors.default)
def _sparse_coo_tensor_with_dims_and_tensors(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    *args: Any,
    **kwargs: Any,
) -> FakeTensor: ...
def _spdiags_static_offsets(offsets: FakeTensorLike) -> list[int] | None: ...
def _spdiags_nnz(offsets: list[int], rows: int, cols: int, diag_cols: int) -> int: ...
def _spdiags_max_nnz_per_diag(rows: int, cols: int, diag_cols: int) -> int: ...
def _spdiags_dynamic_size(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    *,
    max_size: int | None,
) -> torch.SymInt: ...
def _spdiags_is_static_int(value: object) -> bool: ...
@register_op_impl(aten._spdiags.default)
def _spdiags(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    diagonals: FakeTensorLike,
    offsets: FakeTensorLike,
    shape: Sequence[int],
    layout: torch.layout | None = None,
) -> FakeTensor: ...
@register_op_impl(aten._to_dense.default)
def _to_dense(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    self: FakeTensor,
    dtype: torch.dtype | None = None,
    masked_grad: bool | None = None,
) -> FakeTensor: ...
@register_op_impl(_any_value)
def dyn_shape(fake_mode: FakeTensorMode, func: OpOverload, *args: Any, **kwargs: Any) -> None: ...
def _unique(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    arg: FakeTensor,
    dim: int | None,
    sorted: bool = True,
    return_inverse: bool = False,
    return_counts: bool = False,
    *,
    unique_consecutive: bool = False,
) -> tuple[FakeTensor, FakeTensor, FakeTensor]: ...
@register_op_impl(aten._unique2.default)
def unique2(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    arg: FakeTensor,
    sorted: bool = True,
    return_inverse: bool = False,
    return_counts: bool = False,
) -> tuple[FakeTensor, FakeTensor, FakeTensor]: ...
@register_op_impl(aten._unique.default)
def unique(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    arg: FakeTensor,
    sorted: bool = True,
    return_inverse: bool = False,
) -> tuple[FakeTensor, FakeTensor]: ...
@register_op_impl(aten.select.int)
def meta_select(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    self: FakeTensor,
    dim: int,
    index: IntLikeType,
) -> FakeTensor: ...
@register_op_impl(aten.unique_dim.default)
def unique_dim(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    arg: FakeTensor,
    dim: int,
    sorted: bool = True,
    return_inverse: bool = False,
    return_counts: bool = False,
) -> tuple[FakeTensor, FakeTensor, FakeTensor]: ...
@register_op_impl(aten.unique_consecutive.default)
def unique_consecutive(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    arg: FakeTensor,
    return_inverse: bool = False,
    return_counts: bool = False,
    dim: int | None = None,
) -> tuple[FakeTensor, FakeTensor, FakeTensor]: ...
def _compute_stride(
    old_shape: Sequence[IntLikeType],
    old_stride: Sequence[IntLikeType],
    new_shape: Sequence[IntLikeType],
    size_oblivious: bool = False,
) -> list[IntLikeType] | None: ...
def _optimization_hint_or_none(value: Any) -> int | None: ...
def _hinted_eq(lhs: Any, rhs: Any) -> bool: ...
def _is_contiguous_with_hinted_checks(a: torch.Tensor) -> bool: ...
def _view_has_unbacked_input(a: torch.Tensor, shape: ShapeType | tuple[ShapeType]) -> bool: ...
def try_duck_specialization_first(a: torch.Tensor, shape: Any) -> bool: ...
def _view_unbacked_meta(
    a: torch.Tensor,
    shape: ShapeType | tuple[ShapeType],
    size_oblivious_enabled: bool = True,
    allow_copy: bool = False,
    tried_duck_specialize: bool = False,
) -> torch.Tensor: ...
@register_op_impl(aten._reshape_copy.default)
def _reshape_copy(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    a: FakeTensor,
    *shape: Any,
) -> FakeTensor | Exception: ...
@register_op_impl(aten.view.default)
@register_op_impl(aten._unsafe_view.default)
def _view_meta(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    a: FakeTensor,
    *shape: Any,
    allow_copy: bool = False,
) -> FakeTensor: ...
@register_op_impl(aten.view_copy.default)
def _view_meta_copy(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    a: FakeTensor,
    *shape: IntLikeType,
    out: FakeTensor | None = None,
) -> FakeTensor: ...
@register_op_impl(aten.repeat_interleave.Tensor)
def repeat_interleave_tensor(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    repeats: FakeTensor,
    output_size: IntLikeType | None = None,
) -> FakeTensor: ...
@register_op_impl(torch.ops.aten.item.default)
@register_op_impl(torch.ops.aten._local_scalar_dense.default)
def local_scalar_dense(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    arg: FakeTensor,
) -> int | float | bool | torch.SymInt | torch.SymFloat | torch.SymBool: ...
@register_op_impl(torch.ops.aten.nonzero_numpy.default)
def nonzero_numpy(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    arg: FakeTensor,
) -> list[FakeTensor]: ...
@register_op_impl(torch.ops.aten.nonzero.default)
def nonzero(fake_mode: FakeTensorMode, func: OpOverload, arg: FakeTensor) -> FakeTensor: ...
@register_op_impl(torch.ops.aten._padded_dense_to_jagged_forward.default)
def _padded_dense_to_jagged_forward(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    padded: FakeTensor,
    offsets: list[FakeTensor],
    total_L: IntLikeType | None = None,
) -> FakeTensor: ...
def _compute_slice_index(size: IntLikeType, index: IntLikeType) -> IntLikeType | None: ...
@register_op_impl(torch.ops.aten.slice.Tensor)
def slice_forward(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    self: FakeTensor,
    dim: int = 0,
    start: int | None = None,
    end: int | None = None,
    step: int = 1,
) -> FakeTensor: ...
@register_op_impl(torch.ops.aten.masked_select.default)
def masked_select(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    self: FakeTensor,
    mask: FakeTensor,
) -> FakeTensor: ...
@register_op_impl(torch.ops.aten._assert_tensor_metadata.default)
def assert_tensor_metadata(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    t: FakeTensor,
    size: list[int] | None = None,
    stride: list[int] | None = None,
    dtype: torch.dtype | None = None,
    *,
    device: torch.device | None = None,
    layout: torch.layout | None = None,
) -> None: ...
@register_op_impl(_any_value)
def data_dep(fake_mode: FakeTensorMode, func: OpOverload, *args: Any, **kwargs: Any) -> None: ...
def check_no_bool_index_tensors(
    func: OpOverload,
    self: FakeTensor,
    indices: list[FakeTensor | None],
) -> None: ...
def run_and_return_new_tensor_of_input_device(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
) -> FakeTensor: ...
_is_builtin_namespaces: dict[str, bool]
def is_builtin(op: OpOverload) -> bool: ...
def has_meta(func: OpOverload) -> bool: ...
def maybe_to_dense_mkldnn(
    fake_mode: FakeTensorMode,
    a: FakeTensor,
    dtype: torch.dtype | None = None,
    masked_grad: bool | None = None,
) -> object: ...
class _ToDenseMkldnn(torch.autograd.Function):
    @staticmethod
    def forward(
        self: torch.Tensor,
        dtype: torch.dtype | None,
        masked_grad: bool | None,
    ) -> torch.Tensor: ...
    @staticmethod
    def setup_context(
        ctx: Any,
        inputs: tuple[torch.Tensor, torch.dtype | None, bool | None],
        output: torch.Tensor,
    ) -> None: ...
    @staticmethod
    def backward(ctx: Any, grad: torch.Tensor | None) -> tuple[torch.Tensor | None, None, None]: ...
def to_dense_composite_impl(
    self: torch.Tensor,
    dtype: torch.dtype | None = None,
    *,
    masked_grad: bool | None = None,
) -> torch.Tensor: ...
def to_dense_functorch_frontmode_impl(
    self: torch.Tensor,
    dtype: torch.dtype | None = None,
    *,
    masked_grad: bool | None = None,
) -> torch.Tensor: ...
_to_dense_functorch_lib: Library
def to_dense_python_tls_impl(
    self: torch.Tensor,
    dtype: torch.dtype | None = None,
    *,
    masked_grad: bool | None = None,
) -> torch.Tensor: ...
_to_dense_python_tls_lib: Library
@register_op_impl(aten.to_mkldnn.default)
def to_mkldnn(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    a: FakeTensor,
    dtype: torch.dtype | None = None,
) -> object: ...
@register_op_impl(_any_value)
def foreach_run_and_map_input_device(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    *args: Any,
    **kwargs: Any,
) -> list[FakeTensor] | None: ...
@register_op_impl(aten.index.Tensor)
def index_tensor(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    *args: Any,
    **kwargs: Any,
) -> FakeTensor: ...
@register_op_impl(aten._embedding_bag.default)
def embedding_bag(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    *args: Any,
    **kwargs: Any,
) -> tuple[FakeTensor, FakeTensor, FakeTensor, FakeTensor]: ...
@register_op_impl(aten.embedding.default)
def embedding(fake_mode: FakeTensorMode, func: OpOverload, *args: Any, **kwargs: Any) -> Any: ...
@register_op_impl(aten._unsafe_index_put.default)
@register_op_impl(aten.copy.default)
@register_op_impl(aten.copy_.default)
@register_op_impl(aten.slice_scatter.default)
@register_op_impl(aten.diagonal_scatter.default)
def multi_device_op_default(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    *args: Any,
    **kwargs: Any,
) -> FakeTensor: ...
@register_op_impl(aten.shallow_copy_data_.default)
def _(fake_mode: FakeTensorMode, func: OpOverload, *args: Any, **kwargs: Any) -> FakeTensor: ...
@register_op_impl(aten.copy.out)
@register_op_impl(aten.slice_scatter.out)
def multi_device_op_out(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    *args: Any,
    **kwargs: Any,
) -> FakeTensor: ...
@register_op_impl(aten.index_put.default)
@register_op_impl(aten.index_put_.default)
def index_put_impl(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    *args: Any,
    **kwargs: Any,
) -> FakeTensor: ...
@register_op_impl(aten._nested_tensor_from_tensor_list.default)
@register_op_impl(aten._nested_tensor_from_tensor_list.out)
@register_op_impl(aten._nested_view_from_buffer.default)
@register_op_impl(aten._nested_view_from_buffer_copy.default)
def nested_tensors_unsupported(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    *args: Any,
    **kwargs: Any,
) -> None: ...
@register_op_impl(_any_value)
def nyi(fake_mode: FakeTensorMode, func: OpOverload, *args: Any, **kwargs: Any) -> None: ...
@register_op_impl([aten.convolution.default, aten._convolution.default, aten._convolution.deprecated, aten.convolution_backward.default])
def conv(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    *args: Any,
    **kwargs: Any,
) -> FakeTensor | tuple[FakeTensor | None, FakeTensor | None, FakeTensor | None]: ...
@register_op_impl(torch.ops.aten.bincount.default)
def bincount(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    inputs: FakeTensor,
    weights: FakeTensor | None = None,
    minlength: IntLikeType = 0,
) -> FakeTensor: ...
@register_op_impl(torch.ops.aten._pack_padded_sequence.default)
def _pack_padded_sequence(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    inputs: FakeTensor,
    lengths: FakeTensor,
    batch_first: bool,
) -> tuple[FakeTensor, FakeTensor]: ...
def _fake_alias(fake_mode: FakeTensorMode, x: FakeTensor) -> FakeTensor: ...
@register_op_impl(aten.alias.default)
def fake_alias(
    fake_mode: FakeTensorMode,
    func: OpOverload,
    x: FakeTensor,
) -> FakeTensor | object: ...
FAST_OP_IMPLEMENTATIONS: dict[Any, Any]
def register_fast_op_impl(func: OpOverload) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]: ...
def infer_size(a: Sequence[IntLikeType], b: Sequence[IntLikeType]) -> tuple[IntLikeType, ...]: ...
def make_fast_binary_impl(
    slow_ref: Callable[..., Any],
    type_promotion_kind: ELEMENTWISE_TYPE_PROMOTION_KIND = ...,
) -> Callable[..., FakeTensor]: ...
def fast_detach(
    fake_mode: FakeTensorMode | None,
    x: FakeTensor | torch.Tensor,
    include_real: bool = False,
) -> torch.Tensor: ...
def fast_alias(fake_mode: FakeTensorMode, x: FakeTensor) -> FakeTensor: ...
@functools.cache
def get_fast_op_impls() -> dict[OpOverload, Callable[..., Any]]: ...
__all__ = ['op_implementations_checks', 'get_fast_op_impls', 'stride_incorrect_op', 'has_meta']
