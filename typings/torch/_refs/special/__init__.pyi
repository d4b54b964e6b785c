# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._ops import _OpNamespace
from typing import Any
import torch as torch
import torch._prims as _imported_prims
prims = _imported_prims
import torch._prims_common as _imported_utils
utils = _imported_utils
import torch._refs as _imported_refs
refs = _imported_refs
from torch import Tensor as Tensor
from torch._decomp import register_decomposition as register_decomposition
from torch._prims_common import (
    ELEMENTWISE_TYPE_PROMOTION_KIND as ELEMENTWISE_TYPE_PROMOTION_KIND,
    Number as Number,
    NumberType as NumberType,
    TensorLike as TensorLike,
    TensorLikeType as TensorLikeType,
)
from torch._prims_common.wrappers import (
    elementwise_type_promotion_wrapper as elementwise_type_promotion_wrapper,
    out_wrapper as out_wrapper,
)
from torch._refs import (
    _make_alias as _make_alias,
    _make_elementwise_binary_reference as _make_elementwise_binary_reference,
    _make_elementwise_unary_reference as _make_elementwise_unary_reference,
)
aten: _OpNamespace
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def bessel_j0(a: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def bessel_j1(a: TensorLikeType) -> TensorLikeType: ...
@register_decomposition(aten.special_entr)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('a',), type_promotion_kind=utils.ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def entr(a: TensorLikeType) -> TensorLikeType: ...
@register_decomposition(aten.special_erfcx)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('a',), type_promotion_kind=utils.ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def erfcx(a: TensorLikeType) -> TensorLikeType: ...
expit: Any
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def i0e(a: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def i1(a: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def i1e(a: TensorLikeType) -> TensorLikeType: ...
@register_decomposition(aten.special_log_ndtr)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('a',), type_promotion_kind=utils.ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def log_ndtr(a: TensorLikeType) -> TensorLikeType: ...
@register_decomposition(aten.logit)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('self',), type_promotion_kind=utils.ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def logit(self: TensorLikeType, eps: float | None = None) -> TensorLikeType: ...
@register_decomposition(aten.special_xlog1py)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('a', 'b'), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def xlog1py(a: TensorLikeType | NumberType, b: TensorLikeType | NumberType) -> Any: ...
@register_decomposition(aten.mvlgamma)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('a',), type_promotion_kind=utils.ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def multigammaln(a: TensorLikeType, p: int) -> TensorLikeType: ...
@register_decomposition(aten.special_ndtr)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('a',), type_promotion_kind=utils.ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def ndtr(a: TensorLikeType) -> TensorLikeType: ...
@register_decomposition(aten.special_ndtri)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('a',), type_promotion_kind=utils.ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def ndtri(a: TensorLikeType) -> TensorLikeType: ...
def log_softmax(
    a: TensorLikeType,
    dim: int,
    dtype: torch.dtype | None = None,
) -> TensorLikeType: ...
def softmax(a: TensorLikeType, dim: int, dtype: torch.dtype | None = None) -> TensorLikeType: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def spherical_bessel_j0(a: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=utils.ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def zeta(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
__all__ = [
    'bessel_j0',
    'bessel_j1',
    'entr',
    'erfcx',
    'expit',
    'i0e',
    'i1',
    'i1e',
    'log_ndtr',
    'logit',
    'log_softmax',
    'multigammaln',
    'ndtr',
    'ndtri',
    'softmax',
    'spherical_bessel_j0',
    'xlog1py',
    'zeta',
]
