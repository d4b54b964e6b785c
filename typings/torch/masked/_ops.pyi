# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar
from typing_extensions import ParamSpec
from torch import Tensor
from torch.masked.maskedtensor.core import MaskedTensor
from torch._prims_common import DimsType
from torch.types import _dtype as DType
DimOrDims: TypeAlias = DimsType | None
_T = TypeVar('_T')
_P = ParamSpec('_P')
def _apply_docstring_templates(func: Callable[_P, _T]) -> Callable[_P, _T]: ...
def _generate_docstring(func: Any) -> Any: ...
def _reduction_identity(op_name: str, input: Tensor, *args: Any) -> Any: ...
def _canonical_dim(dim: DimOrDims, ndim: int) -> tuple[int, ...]: ...
def _sparse_coo_flatten_indices(indices: Tensor, shape: tuple[Any, ...]) -> Any: ...
def _any(input: Tensor, dim: tuple[Any, ...], keepdim: bool) -> Any: ...
def _sparse_coo_where(mask: Tensor, input: Tensor, fill_value: Tensor) -> Tensor: ...
def _sparse_coo_scatter_reduction_helper(
    op: Any,
    mask_input: Tensor,
    dims: tuple[int, ...],
    keepdim: bool,
    dtype: DType | None = None,
) -> Tensor: ...
def _sparse_csr_segment_reduction_helper(
    op: Any,
    mask_input: Tensor,
    dims: tuple[int, ...],
    keepdim: bool,
    dtype: DType | None = None,
) -> Tensor: ...
def _sparse_csr_where(mask: Tensor, input: Tensor, fill_value: Tensor) -> Tensor: ...
def _where(mask: Tensor, input: Tensor, fill_value: Tensor) -> Tensor: ...
def _input_mask(input: Tensor | MaskedTensor, *args: Any, **kwargs: Any) -> Tensor: ...
def _output_mask(op: Any, input: Tensor, *args: Any, **kwargs: Any) -> Tensor: ...
def _combine_input_and_mask(
    op: Any,
    input: MaskedTensor | Tensor,
    mask: Any,
    *args: Any,
) -> Tensor: ...
@_apply_docstring_templates
def sum(
    input: Tensor | MaskedTensor,
    dim: DimOrDims = None,
    *,
    keepdim: bool | None = False,
    dtype: DType | None = None,
    mask: Tensor | None = None,
) -> Tensor: ...
@_apply_docstring_templates
def prod(
    input: Tensor | MaskedTensor,
    dim: DimOrDims = None,
    *,
    keepdim: bool | None = False,
    dtype: DType | None = None,
    mask: Tensor | None = None,
) -> Tensor: ...
@_apply_docstring_templates
def cumsum(
    input: Tensor,
    dim: int,
    *,
    dtype: DType | None = None,
    mask: Tensor | None = None,
) -> Tensor: ...
@_apply_docstring_templates
def cumprod(
    input: Tensor,
    dim: int,
    *,
    dtype: DType | None = None,
    mask: Tensor | None = None,
) -> Tensor: ...
@_apply_docstring_templates
def amax(
    input: Tensor | MaskedTensor,
    dim: DimOrDims = None,
    *,
    keepdim: bool | None = False,
    dtype: DType | None = None,
    mask: Tensor | None = None,
) -> Tensor: ...
@_apply_docstring_templates
def amin(
    input: Tensor | MaskedTensor,
    dim: DimOrDims = None,
    *,
    keepdim: bool | None = False,
    dtype: DType | None = None,
    mask: Tensor | None = None,
) -> Tensor: ...
@_apply_docstring_templates
def argmax(
    input: Tensor | MaskedTensor,
    dim: int | None = None,
    *,
    keepdim: bool | None = False,
    dtype: DType | None = None,
    mask: Tensor | None = None,
) -> Tensor: ...
@_apply_docstring_templates
def argmin(
    input: Tensor | MaskedTensor,
    dim: int | None = None,
    *,
    keepdim: bool | None = False,
    dtype: DType | None = None,
    mask: Tensor | None = None,
) -> Tensor: ...
@_apply_docstring_templates
def mean(
    input: Tensor | MaskedTensor,
    dim: DimOrDims = None,
    *,
    keepdim: bool | None = False,
    dtype: DType | None = None,
    mask: Tensor | None = None,
) -> Tensor: ...
@_apply_docstring_templates
def median(
    input: Tensor | MaskedTensor,
    dim: int = -1,
    *,
    keepdim: bool = False,
    dtype: DType | None = None,
    mask: Tensor | None = None,
) -> Tensor: ...
@_apply_docstring_templates
def logsumexp(
    input: Tensor,
    dim: DimOrDims = None,
    *,
    keepdim: bool = False,
    dtype: DType | None = None,
    mask: Tensor | None = None,
) -> Tensor: ...
def logaddexp(
    input: Tensor | MaskedTensor,
    other: Tensor | MaskedTensor,
    *,
    dtype: DType | None = None,
    input_mask: Tensor | None = None,
    other_mask: Tensor | None = None,
) -> Tensor: ...
@_apply_docstring_templates
def norm(
    input: Tensor | MaskedTensor,
    ord: float | None = 2.0,
    dim: DimOrDims = None,
    *,
    keepdim: bool | None = False,
    dtype: DType | None = None,
    mask: Tensor | None = None,
) -> Tensor: ...
def _std_var(
    input: Tensor | MaskedTensor,
    dim: DimOrDims,
    unbiased: bool | None,
    *,
    correction_opt: int | float | None,
    keepdim: bool | None,
    dtype: DType | None,
    mask: Tensor | None,
    take_sqrt: bool | None,
) -> Tensor: ...
@_apply_docstring_templates
def var(
    input: Tensor | MaskedTensor,
    dim: DimOrDims = None,
    unbiased: bool | None = None,
    *,
    correction: int | float | None = None,
    keepdim: bool | None = False,
    dtype: DType | None = None,
    mask: Tensor | None = None,
) -> Tensor: ...
@_apply_docstring_templates
def std(
    input: Tensor | MaskedTensor,
    dim: DimOrDims = None,
    unbiased: bool | None = None,
    *,
    correction: int | None = None,
    keepdim: bool | None = False,
    dtype: DType | None = None,
    mask: Tensor | None = None,
) -> Tensor: ...
@_apply_docstring_templates
def softmax(
    input: Tensor | MaskedTensor,
    dim: int,
    *,
    dtype: DType | None = None,
    mask: Tensor | None = None,
) -> Tensor: ...
@_apply_docstring_templates
def log_softmax(
    input: Tensor | MaskedTensor,
    dim: int,
    *,
    dtype: DType | None = None,
    mask: Tensor | None = None,
) -> Tensor: ...
@_apply_docstring_templates
def softmin(
    input: Tensor | MaskedTensor,
    dim: int,
    *,
    dtype: DType | None = None,
    mask: Tensor | None = None,
) -> Tensor: ...
@_apply_docstring_templates
def normalize(
    input: Tensor | MaskedTensor,
    ord: float,
    dim: int,
    *,
    eps: float = 1e-12,
    dtype: DType | None = None,
    mask: Tensor | None = None,
) -> Tensor: ...
__all__ = []
