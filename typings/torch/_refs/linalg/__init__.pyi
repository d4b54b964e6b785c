# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch as torch
import torch._prims as _imported_prims
prims = _imported_prims
import torch._prims_common as _imported_utils
utils = _imported_utils
import torch._refs as _imported_refs
refs = _imported_refs
import torch._refs.linalg as _imported_linalg
linalg = _imported_linalg
from torch import Tensor as Tensor
from torch._prims_common import (
    check_fp_or_complex as check_fp_or_complex,
    check_is_matrix as check_is_matrix,
    Dim as Dim,
    DimsType as DimsType,
    ELEMENTWISE_TYPE_PROMOTION_KIND as ELEMENTWISE_TYPE_PROMOTION_KIND,
    IntLike as IntLike,
    TensorLikeType as TensorLikeType,
)
from torch._prims_common.wrappers import (
    _maybe_convert_to_dtype as _maybe_convert_to_dtype,
    elementwise_type_promotion_wrapper as elementwise_type_promotion_wrapper,
    out_wrapper as out_wrapper,
)
def _check_norm_dtype(dtype: torch.dtype | None, x_dtype: torch.dtype, fn_name: str) -> None: ...
from torch._decomp import register_decomposition as register_decomposition
from torch._decomp.decompositions import pw_cast_for_opmath as pw_cast_for_opmath
@register_decomposition(torch._ops.ops.aten.linalg_cross)
@out_wrapper()
@pw_cast_for_opmath
def cross(a: Tensor, b: Tensor, dim: int = -1) -> Any: ...
def diagonal(
    input: TensorLikeType,
    *,
    offset: int = 0,
    dim1: int = -2,
    dim2: int = -1,
) -> TensorLikeType: ...
def _check_vector_norm_args(
    x: TensorLikeType,
    ord: float | int = 2,
    dim: DimsType | None = None,
) -> None: ...
@register_decomposition(torch._ops.ops.aten.linalg_vector_norm)
@out_wrapper(exact_dtype=True)
def vector_norm(
    x: TensorLikeType,
    ord: float | int = 2,
    dim: DimsType | None = None,
    keepdim: bool = False,
    *,
    dtype: torch.dtype | None = None,
) -> Tensor: ...
def _backshift_permutation(dim0: Any, dim1: Any, ndim: Any) -> list[Any]: ...
def _inverse_permutation(perm: Any) -> list[Any]: ...
@out_wrapper(exact_dtype=True)
def matrix_norm(
    A: TensorLikeType,
    ord: float | str = 'fro',
    dim: DimsType = (-2, -1),
    keepdim: bool = False,
    *,
    dtype: torch.dtype | None = None,
) -> TensorLikeType: ...
@out_wrapper(exact_dtype=True)
def norm(
    A: TensorLikeType,
    ord: float | str | None = None,
    dim: DimsType | None = None,
    keepdim: bool = False,
    *,
    dtype: torch.dtype | None = None,
) -> TensorLikeType: ...
@out_wrapper('U', 'S', 'Vh', exact_dtype=True)
def svd(A: TensorLikeType, full_matrices: bool = True) -> tuple[Tensor, Tensor, Tensor]: ...
@out_wrapper(exact_dtype=True)
def svdvals(A: TensorLikeType) -> Tensor: ...
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('x', 'y'), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def vecdot(x: Tensor, y: Tensor, dim: int = -1) -> Tensor: ...
__all__ = ['diagonal', 'matrix_norm', 'norm', 'svd', 'svdvals', 'vector_norm', 'vecdot', 'cross']
