# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from torch._C import dtype
from typing import Any
import functools
import torch
from torch._tensor_iterator import TensorIterator
from torch._native.registry import _OpCondFn, _OpImplFn
_SUPPORTED_DTYPES: set[dtype]
_SRC_ALIGN_BYTES: int
_TMA_DST_ALIGN_BYTES: int
_VEC_DST_ALIGN_BYTES: int
@functools.cache
def _is_rocm() -> bool: ...
@functools.cache
def _has_sm90_plus() -> bool: ...
def _deterministic() -> bool: ...
def _any_cow(*tensors: torch.Tensor) -> bool: ...
def _base_cond_ok(*tensors: torch.Tensor) -> bool: ...
def _normalize_dim(dim: int, ndim: int) -> int: ...
def _scatter_add_eligibility(
    self: torch.Tensor,
    d: int,
    index: torch.Tensor,
    src: torch.Tensor,
) -> TensorIterator | None: ...
def _alignment_contract_ok(
    dst: torch.Tensor,
    src: torch.Tensor,
    dim: int,
    *,
    dst_ptr_align: int,
) -> bool: ...
def _is_tma_supported(
    self: torch.Tensor,
    dim: int,
    index: torch.Tensor,
    src: torch.Tensor,
) -> bool: ...
def _is_vec_scatter_supported(
    self: torch.Tensor,
    dim: int,
    index: torch.Tensor,
    src: torch.Tensor,
) -> bool: ...
def _prepare_kernel_inputs(
    self: torch.Tensor,
    d: int,
    index: torch.Tensor,
    src: torch.Tensor,
    it: TensorIterator,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
def _make_cond(support_check: Any, *, out_dst_ptr_align: int | None = None) -> _OpCondFn: ...
def _copy_if_distinct(out: torch.Tensor, self: torch.Tensor) -> None: ...
def _make_impls(kernel_getter: Any) -> tuple[Any, Any, Any]: ...
def _tma_kernel() -> Any: ...
def _vs_kernel() -> Any: ...
_tma_cond: Callable[..., bool]
_tma_out_cond: Callable[..., bool]
_vs_cond: Callable[..., bool]
_vs_out_cond: Callable[..., bool]
_PATHS: tuple[tuple[Callable[..., bool], Any, Callable[..., bool], Any, Any], tuple[Callable[..., bool], Any, Callable[..., bool], Any, Any]]
def _register_path(
    dispatch_key: str,
    cond: _OpCondFn,
    impl: _OpImplFn,
    out_cond: _OpCondFn,
    out_impl: _OpImplFn,
    inplace_impl: _OpImplFn,
) -> None: ...
def register_to_dispatch() -> None: ...
_tma_impl: Any
_tma_out_impl: Any
_tma_inplace_impl: Any
_vs_impl: Any
_vs_out_impl: Any
_vs_inplace_impl: Any
