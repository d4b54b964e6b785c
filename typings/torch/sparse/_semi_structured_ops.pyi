# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import contextlib
import torch
@contextlib.contextmanager
def no_dispatch() -> Any: ...
def fallback_dispatcher(func: Any, types: Any, args: Any, kwargs: Any) -> Any: ...
def semi_sparse_values(
    func: Any,
    types: Any,
    args: Any = (),
    kwargs: Any = None,
) -> torch.Tensor: ...
def semi_sparse_indices(
    func: Any,
    types: Any,
    args: Any = (),
    kwargs: Any = None,
) -> torch.Tensor: ...
def semi_sparse_t(func: Any, types: Any, args: Any = (), kwargs: Any = None) -> torch.Tensor: ...
def semi_sparse_view(func: Any, types: Any, args: Any = (), kwargs: Any = None) -> torch.Tensor: ...
def semi_sparse_detach(func: Any, types: Any, args: Any, kwargs: Any) -> torch.Tensor: ...
def semi_sparse_mm(func: Any, types: Any, args: Any = (), kwargs: Any = None) -> torch.Tensor: ...
def semi_sparse_addmm(
    func: Any,
    types: Any,
    args: Any = (),
    kwargs: Any = None,
) -> torch.Tensor: ...
def semi_sparse_linear(
    func: Any,
    types: Any,
    args: Any = (),
    kwargs: Any = None,
) -> torch.Tensor: ...
def semi_sparse_scaled_mm(
    func: Any,
    types: Any,
    args: Any = (),
    kwargs: Any = None,
) -> torch.Tensor: ...
def semi_sparse_clone(
    func: Any,
    types: Any,
    args: Any = (),
    kwargs: Any = None,
) -> torch.Tensor: ...
def semi_sparse_to_copy(func: Any, types: Any, args: Any, kwargs: Any = None) -> torch.Tensor: ...
def semi_sparse_to(func: Any, types: Any, args: Any, kwargs: Any = None) -> torch.Tensor: ...
__all__ = [
    'fallback_dispatcher',
    'semi_sparse_values',
    'semi_sparse_indices',
    'semi_sparse_t',
    'semi_sparse_view',
    'semi_sparse_detach',
    'semi_sparse_mm',
    'semi_sparse_addmm',
    'semi_sparse_linear',
    'semi_sparse_scaled_mm',
    'semi_sparse_clone',
    'semi_sparse_to',
    'semi_sparse_to_copy',
]
