# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor
from typing import Any
import torch
_CUBLAS_FILL_MODE_FULL: int
def _cuda_dtype(dtype: torch.dtype) -> Any: ...
def _empty_colmajor(m: int, n: int, A: torch.Tensor) -> torch.Tensor: ...
def _polar_2d(
    A: torch.Tensor,
    *,
    return_residual: bool = False,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor | None]: ...
def _polar_2d_impl(
    A: Any,
    m: Any,
    n: Any,
    dtype: Any,
    device: Any,
    handle: Any,
    params: Any,
    return_residual: Any,
) -> tuple[Tensor, Any, Any]: ...
def polar_xpolar(
    A: torch.Tensor,
    *,
    return_residual: bool = False,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor | None]: ...
