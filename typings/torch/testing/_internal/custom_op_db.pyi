# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.library
from typing import Any as _typing_Any
from torch.library import Library
import torch
from torch.testing._internal.opinfo.core import OpInfo
from torch import Tensor
from torch.types import Number
from typing import *
def to_numpy(tensor: _typing_Any) -> _typing_Any: ...
@torch.library.custom_op('_torch_testing::numpy_cube', mutates_args=())
def numpy_cube(x: Tensor) -> tuple[Tensor, Tensor]: ...
@numpy_cube.register_fake
def _(x: _typing_Any) -> tuple[_typing_Any, _typing_Any]: ...
def numpy_cube_setup_context(
    ctx: _typing_Any,
    inputs: _typing_Any,
    output: _typing_Any,
) -> None: ...
def numpy_cube_backward(
    ctx: _typing_Any,
    grad_out: _typing_Any,
    grad_dx: _typing_Any,
) -> _typing_Any: ...
def numpy_cube_vmap(
    info: _typing_Any,
    in_dims: _typing_Any,
    x: _typing_Any,
) -> tuple[_typing_Any, tuple[_typing_Any, _typing_Any]]: ...
@torch.library.custom_op('_torch_testing::numpy_mul', mutates_args=())
def numpy_mul(x: Tensor, y: Tensor) -> Tensor: ...
def numpy_mul_setup_context(ctx: _typing_Any, inputs: _typing_Any, output: _typing_Any) -> None: ...
def numpy_mul_backward(
    ctx: _typing_Any,
    grad_out: _typing_Any,
) -> tuple[_typing_Any, _typing_Any]: ...
def numpy_mul_vmap(
    info: _typing_Any,
    in_dims: _typing_Any,
    x: _typing_Any,
    y: _typing_Any,
) -> tuple[_typing_Any, int]: ...
@torch.library.custom_op('_torch_testing::numpy_mul_scalar', mutates_args=())
def numpy_mul_scalar(x: Tensor, *, scalar: float) -> Tensor: ...
def numpy_mul_scalar_setup_context(
    ctx: _typing_Any,
    inputs: _typing_Any,
    keyword_only_inputs: _typing_Any,
    output: _typing_Any,
) -> None: ...
def numpy_mul_scalar_backward(ctx: _typing_Any, grad_out: _typing_Any) -> _typing_Any: ...
def numpy_mul_scalar_vmap(
    info: _typing_Any,
    in_dims: _typing_Any,
    x: _typing_Any,
    *,
    scalar: _typing_Any,
) -> tuple[_typing_Any, int]: ...
@torch.library.custom_op('_torch_testing::numpy_sort', mutates_args=())
def numpy_sort(x: Tensor, dim: int) -> tuple[Tensor, Tensor, Tensor]: ...
def numpy_sort_setup_context(
    ctx: _typing_Any,
    inputs: _typing_Any,
    output: _typing_Any,
) -> None: ...
def numpy_sort_backward(
    ctx: _typing_Any,
    grad_out: _typing_Any,
    grad_ind: _typing_Any,
    grad_ind_inv: _typing_Any,
) -> tuple[_typing_Any, _typing_Any]: ...
def numpy_sort_vmap(
    info: _typing_Any,
    in_dims: _typing_Any,
    x: _typing_Any,
    dim: _typing_Any,
) -> tuple[_typing_Any, tuple[int, int, int]]: ...
@torch.library.custom_op('_torch_testing::numpy_take', mutates_args=())
def numpy_take(x: Tensor, ind: Tensor, ind_inv: Tensor, dim: int) -> Tensor: ...
def numpy_take_setup_context(
    ctx: _typing_Any,
    inputs: _typing_Any,
    output: _typing_Any,
) -> None: ...
def numpy_take_backward(
    ctx: _typing_Any,
    grad_out: _typing_Any,
) -> tuple[_typing_Any, _typing_Any, _typing_Any, _typing_Any]: ...
def numpy_take_vmap(
    info: _typing_Any,
    in_dims: _typing_Any,
    x: _typing_Any,
    ind: _typing_Any,
    ind_inv: _typing_Any,
    dim: _typing_Any,
) -> tuple[_typing_Any, int]: ...
@torch.library.custom_op('_torch_testing::numpy_nonzero', mutates_args=())
def numpy_nonzero(x: Tensor) -> Tensor: ...
def sample_inputs_numpy_nonzero(
    opinfo: _typing_Any,
    device: _typing_Any,
    dtype: _typing_Any,
    requires_grad: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
def numpy_nonzero_vmap(info: _typing_Any, in_dims: _typing_Any, x: _typing_Any) -> _typing_Any: ...
@torch.library.custom_op('_torch_testing::numpy_view_copy', mutates_args=())
def numpy_view_copy(x: Tensor, shape: Sequence[int]) -> Tensor: ...
def numpy_view_copy_setup_context(
    ctx: _typing_Any,
    inputs: _typing_Any,
    output: _typing_Any,
) -> None: ...
def numpy_view_copy_backward(
    ctx: _typing_Any,
    grad_out: _typing_Any,
) -> tuple[_typing_Any, _typing_Any]: ...
def numpy_view_copy_vmap(
    info: _typing_Any,
    in_dims: _typing_Any,
    x: _typing_Any,
    shape: _typing_Any,
) -> tuple[_typing_Any, int]: ...
def sample_inputs_numpy_view_copy(
    opinfo: _typing_Any,
    device: _typing_Any,
    dtype: _typing_Any,
    requires_grad: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@torch.library.custom_op('_torch_testing::numpy_cat', mutates_args=())
def numpy_cat(xs: Sequence[Tensor], dim: int) -> Tensor: ...
def numpy_cat_setup_context(ctx: _typing_Any, inputs: _typing_Any, output: _typing_Any) -> None: ...
def numpy_cat_backward(
    ctx: _typing_Any,
    grad_out: _typing_Any,
) -> tuple[_typing_Any, _typing_Any]: ...
def numpy_cat_vmap(
    info: _typing_Any,
    in_dims: _typing_Any,
    x: _typing_Any,
    dim: _typing_Any,
) -> tuple[_typing_Any, _typing_Any]: ...
def sample_inputs_numpy_cat(
    opinfo: _typing_Any,
    device: _typing_Any,
    dtype: _typing_Any,
    requires_grad: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@torch.library.custom_op('_torch_testing::numpy_split_copy', mutates_args=())
def numpy_split_copy(x: Tensor, splits: Sequence[int], dim: int) -> List[Tensor]: ...
def numpy_split_copy_setup_context(
    ctx: _typing_Any,
    inputs: _typing_Any,
    output: _typing_Any,
) -> None: ...
def numpy_split_copy_backward(
    ctx: _typing_Any,
    grad_out: _typing_Any,
) -> tuple[_typing_Any, _typing_Any, _typing_Any]: ...
def numpy_split_copy_vmap(
    info: _typing_Any,
    in_dims: _typing_Any,
    x: _typing_Any,
    splits: _typing_Any,
    dim: _typing_Any,
) -> tuple[_typing_Any, int]: ...
def sample_inputs_numpy_split_copy(
    opinfo: _typing_Any,
    device: _typing_Any,
    dtype: _typing_Any,
    requires_grad: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
@torch.library.custom_op('_torch_testing::numpy_split_copy_with_int', mutates_args=())
def numpy_split_copy_with_int(
    x: Tensor,
    splits: Sequence[int],
    dim: int,
) -> tuple[List[Tensor], int]: ...
def numpy_split_copy_with_int_setup_context(
    ctx: _typing_Any,
    inputs: _typing_Any,
    output: _typing_Any,
) -> None: ...
def numpy_split_copy_with_int_backward(
    ctx: _typing_Any,
    grad_out: _typing_Any,
    _: _typing_Any,
) -> tuple[_typing_Any, _typing_Any, _typing_Any]: ...
def numpy_split_copy_with_int_vmap(
    info: _typing_Any,
    in_dims: _typing_Any,
    x: _typing_Any,
    splits: _typing_Any,
    dim: _typing_Any,
) -> tuple[tuple[_typing_Any, _typing_Any], tuple[list[_typing_Any], _typing_Any]]: ...
@torch.library.custom_op('_torch_testing::numpy_nms', mutates_args=())
def numpy_nms(boxes: Tensor, scores: Tensor, iou_threshold: Number) -> Tensor: ...
def numpy_nms_vmap(
    info: _typing_Any,
    in_dims: _typing_Any,
    boxes: _typing_Any,
    scores: _typing_Any,
    iou_threshold: _typing_Any,
) -> _typing_Any: ...
def sample_inputs_numpy_nms(
    opinfo: _typing_Any,
    device: _typing_Any,
    dtype: _typing_Any,
    requires_grad: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
custom_op_db: list[OpInfo]
lib: Library
def source1_fake(x: _typing_Any) -> _typing_Any: ...
def source3_fake(x: _typing_Any) -> _typing_Any: ...
@torch.library.custom_op('_torch_testing::source4', mutates_args=())
def source4(x: Tensor) -> Tensor: ...
@torch.library.custom_op('_torch_testing::source5', mutates_args=())
def source5(x: Tensor) -> Tensor: ...
def source5_fake(x: _typing_Any) -> _typing_Any: ...
