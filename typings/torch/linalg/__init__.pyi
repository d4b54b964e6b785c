# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._C import (  # type: ignore[attr-defined]
    _add_docstr as _add_docstr,
    _linalg as _linalg,
    _LinAlgError as _imported_LinAlgError,
)
LinAlgError = _imported_LinAlgError
common_notes: dict[str, str]
matrix_sqrth: Any
polar: Any
_powsum: Any
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias
from torch import Tensor, dtype
_Dims: TypeAlias = int | Sequence[int]
_Tolerance: TypeAlias = float | Tensor | None
class _Cholesky(NamedTuple):
    L: Tensor
    info: Tensor
class _Inverse(NamedTuple):
    inverse: Tensor
    info: Tensor
class _Solved(NamedTuple):
    result: Tensor
    info: Tensor
class _Eigen(NamedTuple):
    eigenvalues: Tensor
    eigenvectors: Tensor
class _LogDet(NamedTuple):
    sign: Tensor
    logabsdet: Tensor
class _LeastSquares(NamedTuple):
    solution: Tensor
    residuals: Tensor
    rank: Tensor
    singular_values: Tensor
class _Lu(NamedTuple):
    P: Tensor
    L: Tensor
    U: Tensor
class _LuFactor(NamedTuple):
    LU: Tensor
    pivots: Tensor
class _LuFactorEx(NamedTuple):
    LU: Tensor
    pivots: Tensor
    info: Tensor
class _LdlFactor(NamedTuple):
    LD: Tensor
    pivots: Tensor
class _LdlFactorEx(NamedTuple):
    LD: Tensor
    pivots: Tensor
    info: Tensor
class _Qr(NamedTuple):
    Q: Tensor
    R: Tensor
class _Svd(NamedTuple):
    U: Tensor
    S: Tensor
    Vh: Tensor
def cholesky(input: Tensor, *, upper: bool = False, out: Tensor | None = None) -> Tensor: ...
def cholesky_ex(
    input: Tensor,
    *,
    upper: bool = False,
    check_errors: bool = False,
    out: Sequence[Tensor] | None = None,
) -> _Cholesky: ...
def cond(input: Tensor, p: float | str | None = None, *, out: Tensor | None = None) -> Tensor: ...
def cross(input: Tensor, other: Tensor, *, dim: int = -1, out: Tensor | None = None) -> Tensor: ...
def det(A: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def inv(A: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def diagonal(A: Tensor, *, offset: int = 0, dim1: int = -2, dim2: int = -1) -> Tensor: ...
def eig(input: Tensor, *, out: Sequence[Tensor] | None = None) -> _Eigen: ...
def eigh(input: Tensor, UPLO: str = 'L', *, out: Sequence[Tensor] | None = None) -> _Eigen: ...
def eigvals(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def eigvalsh(input: Tensor, UPLO: str = 'L', *, out: Tensor | None = None) -> Tensor: ...
def householder_product(input: Tensor, tau: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def inv_ex(
    A: Tensor,
    *,
    check_errors: bool = False,
    out: Sequence[Tensor] | None = None,
) -> _Inverse: ...
def ldl_factor(
    input: Tensor,
    *,
    hermitian: bool = False,
    out: Sequence[Tensor] | None = None,
) -> _LdlFactor: ...
def ldl_factor_ex(
    input: Tensor,
    *,
    hermitian: bool = False,
    check_errors: bool = False,
    out: Sequence[Tensor] | None = None,
) -> _LdlFactorEx: ...
def ldl_solve(
    LD: Tensor,
    pivots: Tensor,
    B: Tensor,
    *,
    hermitian: bool = False,
    out: Tensor | None = None,
) -> Tensor: ...
def lstsq(
    input: Tensor,
    b: Tensor,
    rcond: float | None = None,
    *,
    driver: str | None = None,
    out: Sequence[Tensor] | None = None,
) -> _LeastSquares: ...
def lu(A: Tensor, *, pivot: bool = True, out: Sequence[Tensor] | None = None) -> _Lu: ...
def lu_factor(
    A: Tensor,
    *,
    pivot: bool = True,
    out: Sequence[Tensor] | None = None,
) -> _LuFactor: ...
def lu_factor_ex(
    A: Tensor,
    *,
    pivot: bool = True,
    check_errors: bool = False,
    out: Sequence[Tensor] | None = None,
) -> _LuFactorEx: ...
def lu_solve(
    LU: Tensor,
    pivots: Tensor,
    B: Tensor,
    *,
    left: bool = True,
    adjoint: bool = False,
    out: Tensor | None = None,
) -> Tensor: ...
def matmul(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def matrix_exp(input: Tensor) -> Tensor: ...
def matrix_norm(
    input: Tensor,
    ord: float | str = 'fro',
    dim: Sequence[int] = (-2, -1),
    keepdim: bool = False,
    *,
    dtype: dtype | None = None,
    out: Tensor | None = None,
) -> Tensor: ...
def matrix_power(input: Tensor, n: int, *, out: Tensor | None = None) -> Tensor: ...
def matrix_rank(
    input: Tensor,
    tol: _Tolerance = None,
    hermitian: bool = False,
    *,
    atol: _Tolerance = None,
    rtol: _Tolerance = None,
    out: Tensor | None = None,
) -> Tensor: ...
def multi_dot(tensors: Sequence[Tensor], *, out: Tensor | None = None) -> Tensor: ...
def norm(
    input: Tensor,
    ord: float | str | None = None,
    dim: _Dims | None = None,
    keepdim: bool = False,
    *,
    dtype: dtype | None = None,
    out: Tensor | None = None,
) -> Tensor: ...
def pinv(
    input: Tensor,
    rcond: _Tolerance = None,
    hermitian: bool = False,
    *,
    atol: _Tolerance = None,
    rtol: _Tolerance = None,
    out: Tensor | None = None,
) -> Tensor: ...
def qr(A: Tensor, mode: str = 'reduced', *, out: Sequence[Tensor] | None = None) -> _Qr: ...
def slogdet(A: Tensor, *, out: Sequence[Tensor] | None = None) -> _LogDet: ...
def solve(A: Tensor, B: Tensor, *, left: bool = True, out: Tensor | None = None) -> Tensor: ...
def solve_ex(
    A: Tensor,
    B: Tensor,
    *,
    left: bool = True,
    check_errors: bool = False,
    out: Sequence[Tensor] | None = None,
) -> _Solved: ...
def solve_triangular(
    input: Tensor,
    B: Tensor,
    *,
    upper: bool,
    left: bool = True,
    unitriangular: bool = False,
    out: Tensor | None = None,
) -> Tensor: ...
def svd(
    A: Tensor,
    full_matrices: bool = True,
    *,
    driver: str | None = None,
    out: Sequence[Tensor] | None = None,
) -> _Svd: ...
def svdvals(A: Tensor, *, driver: str | None = None, out: Tensor | None = None) -> Tensor: ...
def tensorinv(input: Tensor, ind: int = 2, *, out: Tensor | None = None) -> Tensor: ...
def tensorsolve(
    input: Tensor,
    other: Tensor,
    dims: Sequence[int] | None = None,
    *,
    out: Tensor | None = None,
) -> Tensor: ...
def vander(x: Tensor, *, N: int | None = None) -> Tensor: ...
def vecdot(x: Tensor, y: Tensor, *, dim: int = -1, out: Tensor | None = None) -> Tensor: ...
def vector_norm(
    x: Tensor,
    ord: float | Tensor = 2,
    dim: _Dims | None = None,
    keepdim: bool = False,
    *,
    dtype: dtype | None = None,
    out: Tensor | None = None,
) -> Tensor: ...
