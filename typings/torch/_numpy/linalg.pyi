# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import ParamSpec, TypeVar
import torch
from torch._numpy._normalizations import ArrayLike, KeepDims, normalizer, OutArray
from collections.abc import Callable, Sequence
_P = ParamSpec('_P')
_R = TypeVar('_R')
class LinAlgError(Exception): ...
def _atleast_float_1(a: torch.Tensor) -> torch.Tensor: ...
def _atleast_float_2(a: torch.Tensor, b: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
def linalg_errors(func: Callable[_P, _R]) -> Callable[_P, _R]: ...
@normalizer
@linalg_errors
def matrix_power(a: ArrayLike, n: int) -> torch.Tensor: ...
@normalizer
@linalg_errors
def multi_dot(inputs: Sequence[ArrayLike], *, out: OutArray | None = None) -> torch.Tensor: ...
@normalizer
@linalg_errors
def solve(a: ArrayLike, b: ArrayLike) -> torch.Tensor: ...
@normalizer
@linalg_errors
def lstsq(
    a: ArrayLike,
    b: ArrayLike,
    rcond: float | None = None,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
@normalizer
@linalg_errors
def inv(a: ArrayLike) -> torch.Tensor: ...
@normalizer
@linalg_errors
def pinv(a: ArrayLike, rcond: float = 1e-15, hermitian: bool = False) -> torch.Tensor: ...
@normalizer
@linalg_errors
def tensorsolve(a: ArrayLike, b: ArrayLike, axes: Sequence[int] | None = None) -> torch.Tensor: ...
@normalizer
@linalg_errors
def tensorinv(a: ArrayLike, ind: int = 2) -> torch.Tensor: ...
@normalizer
@linalg_errors
def det(a: ArrayLike) -> torch.Tensor: ...
@normalizer
@linalg_errors
def slogdet(a: ArrayLike) -> tuple[torch.Tensor, torch.Tensor]: ...
@normalizer
@linalg_errors
def cond(x: ArrayLike, p: int | str | None = None) -> torch.Tensor: ...
@normalizer
@linalg_errors
def matrix_rank(
    a: ArrayLike,
    tol: float | None = None,
    hermitian: bool = False,
) -> torch.Tensor | int: ...
@normalizer
@linalg_errors
def norm(
    x: ArrayLike,
    ord: int | float | str | None = None,
    axis: int | tuple[int, ...] | None = None,
    keepdims: KeepDims = False,
) -> torch.Tensor: ...
@normalizer
@linalg_errors
def cholesky(a: ArrayLike) -> torch.Tensor: ...
@normalizer
@linalg_errors
def qr(a: ArrayLike, mode: str = 'reduced') -> tuple[torch.Tensor, torch.Tensor] | torch.Tensor: ...
@normalizer
@linalg_errors
def svd(
    a: ArrayLike,
    full_matrices: bool = True,
    compute_uv: bool = True,
    hermitian: bool = False,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor] | torch.Tensor: ...
@normalizer
@linalg_errors
def eig(a: ArrayLike) -> tuple[torch.Tensor, torch.Tensor]: ...
@normalizer
@linalg_errors
def eigh(a: ArrayLike, UPLO: str = 'L') -> tuple[torch.Tensor, torch.Tensor]: ...
@normalizer
@linalg_errors
def eigvals(a: ArrayLike) -> torch.Tensor: ...
@normalizer
@linalg_errors
def eigvalsh(a: ArrayLike, UPLO: str = 'L') -> torch.Tensor: ...
