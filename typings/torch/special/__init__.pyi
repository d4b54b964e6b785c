# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch as torch
from torch._C import _add_docstr as _add_docstr, _special as _special  # type: ignore[attr-defined]
from torch._torch_docs import common_args as common_args, multi_dim_common as multi_dim_common
Tensor = torch.Tensor
from collections.abc import Sequence
from torch import dtype
def bessel_j0(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def bessel_j1(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def bessel_y0(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def bessel_y1(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def digamma(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def entr(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def erf(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def erfc(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def erfcx(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def erfinv(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def exp2(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def expit(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def expm1(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def gammaln(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def i0(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def i0e(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def i1(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def i1e(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def log1p(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def log_ndtr(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def modified_bessel_i0(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def modified_bessel_i1(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def modified_bessel_k0(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def modified_bessel_k1(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def ndtr(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def ndtri(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def psi(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def sinc(input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def airy_ai(x: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def scaled_modified_bessel_k0(x: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def scaled_modified_bessel_k1(x: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def spherical_bessel_j0(x: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def chebyshev_polynomial_t(
    x: Tensor | float,
    n: Tensor | float,
    *,
    out: Tensor | None = None,
) -> Tensor: ...
def chebyshev_polynomial_u(
    x: Tensor | float,
    n: Tensor | float,
    *,
    out: Tensor | None = None,
) -> Tensor: ...
def chebyshev_polynomial_v(
    x: Tensor | float,
    n: Tensor | float,
    *,
    out: Tensor | None = None,
) -> Tensor: ...
def chebyshev_polynomial_w(
    x: Tensor | float,
    n: Tensor | float,
    *,
    out: Tensor | None = None,
) -> Tensor: ...
def shifted_chebyshev_polynomial_t(
    x: Tensor | float,
    n: Tensor | float,
    *,
    out: Tensor | None = None,
) -> Tensor: ...
def shifted_chebyshev_polynomial_u(
    x: Tensor | float,
    n: Tensor | float,
    *,
    out: Tensor | None = None,
) -> Tensor: ...
def shifted_chebyshev_polynomial_v(
    x: Tensor | float,
    n: Tensor | float,
    *,
    out: Tensor | None = None,
) -> Tensor: ...
def shifted_chebyshev_polynomial_w(
    x: Tensor | float,
    n: Tensor | float,
    *,
    out: Tensor | None = None,
) -> Tensor: ...
def hermite_polynomial_h(
    x: Tensor | float,
    n: Tensor | float,
    *,
    out: Tensor | None = None,
) -> Tensor: ...
def hermite_polynomial_he(
    x: Tensor | float,
    n: Tensor | float,
    *,
    out: Tensor | None = None,
) -> Tensor: ...
def laguerre_polynomial_l(
    x: Tensor | float,
    n: Tensor | float,
    *,
    out: Tensor | None = None,
) -> Tensor: ...
def legendre_polynomial_p(
    x: Tensor | float,
    n: Tensor | float,
    *,
    out: Tensor | None = None,
) -> Tensor: ...
def gammainc(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def gammaincc(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def xlog1py(
    input: Tensor | float,
    other: Tensor | float,
    *,
    out: Tensor | None = None,
) -> Tensor: ...
def xlogy(input: Tensor | float, other: Tensor | float, *, out: Tensor | None = None) -> Tensor: ...
def zeta(input: Tensor | float, other: Tensor | float, *, out: Tensor | None = None) -> Tensor: ...
def log_softmax(input: Tensor, dim: int, *, dtype: dtype | None = None) -> Tensor: ...
def softmax(input: Tensor, dim: int, dtype: dtype | None = None) -> Tensor: ...
def logit(input: Tensor, eps: float | None = None, *, out: Tensor | None = None) -> Tensor: ...
def logsumexp(
    input: Tensor,
    dim: int | Sequence[int],
    keepdim: bool = False,
    *,
    out: Tensor | None = None,
) -> Tensor: ...
def multigammaln(input: Tensor, p: int, *, out: Tensor | None = None) -> Tensor: ...
def polygamma(n: int, input: Tensor, *, out: Tensor | None = None) -> Tensor: ...
def round(input: Tensor, *, decimals: int = 0, out: Tensor | None = None) -> Tensor: ...
__all__ = [
    'airy_ai',
    'bessel_j0',
    'bessel_j1',
    'bessel_y0',
    'bessel_y1',
    'chebyshev_polynomial_t',
    'chebyshev_polynomial_u',
    'chebyshev_polynomial_v',
    'chebyshev_polynomial_w',
    'digamma',
    'entr',
    'erf',
    'erfc',
    'erfcx',
    'erfinv',
    'exp2',
    'expit',
    'expm1',
    'gammainc',
    'gammaincc',
    'gammaln',
    'hermite_polynomial_h',
    'hermite_polynomial_he',
    'i0',
    'i0e',
    'i1',
    'i1e',
    'laguerre_polynomial_l',
    'legendre_polynomial_p',
    'log1p',
    'log_ndtr',
    'log_softmax',
    'logit',
    'logsumexp',
    'modified_bessel_i0',
    'modified_bessel_i1',
    'modified_bessel_k0',
    'modified_bessel_k1',
    'multigammaln',
    'ndtr',
    'ndtri',
    'polygamma',
    'psi',
    'round',
    'shifted_chebyshev_polynomial_t',
    'shifted_chebyshev_polynomial_u',
    'shifted_chebyshev_polynomial_v',
    'shifted_chebyshev_polynomial_w',
    'scaled_modified_bessel_k0',
    'scaled_modified_bessel_k1',
    'sinc',
    'softmax',
    'spherical_bessel_j0',
    'xlog1py',
    'xlogy',
    'zeta',
]
