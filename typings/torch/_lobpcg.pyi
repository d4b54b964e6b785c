# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
import torch.jit
from typing import Any
import torch
from torch import Tensor
def _symeig_backward_complete_eigenspace(
    D_grad: Any,
    U_grad: Any,
    A: Any,
    D: Any,
    U: Any,
) -> Tensor: ...
def _polynomial_coefficients_given_roots(roots: Any) -> Any: ...
def _polynomial_value(poly: Any, x: Any, zero_power: Any, transition: Any) -> Any: ...
def _matrix_polynomial_value(poly: Any, x: Any, zero_power: Any = None) -> Any: ...
def _vector_polynomial_value(poly: Any, x: Any, zero_power: Any = None) -> Any: ...
def _symeig_backward_partial_eigenspace(
    D_grad: Any,
    U_grad: Any,
    A: Any,
    D: Any,
    U: Any,
    largest: Any,
) -> Any: ...
def _symeig_backward(D_grad: Any, U_grad: Any, A: Any, D: Any, U: Any, largest: Any) -> Any: ...
class LOBPCGAutogradFunction(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any,
        A: Tensor,
        k: int | None = None,
        B: Tensor | None = None,
        X: Tensor | None = None,
        n: int | None = None,
        iK: Tensor | None = None,
        niter: int | None = None,
        tol: float | None = None,
        largest: bool | None = None,
        method: str | None = None,
        tracker: None = None,
        ortho_iparams: dict[str, int] | None = None,
        ortho_fparams: dict[str, float] | None = None,
        ortho_bparams: dict[str, bool] | None = None,
    ) -> tuple[Tensor, Tensor]: ...
    @staticmethod
    def backward(ctx: Any, D_grad: Any, U_grad: Any) -> Any: ...
def lobpcg(
    A: Tensor,
    k: int | None = None,
    B: Tensor | None = None,
    X: Tensor | None = None,
    n: int | None = None,
    iK: Tensor | None = None,
    niter: int | None = None,
    tol: float | None = None,
    largest: bool | None = None,
    method: str | None = None,
    tracker: None = None,
    ortho_iparams: dict[str, int] | None = None,
    ortho_fparams: dict[str, float] | None = None,
    ortho_bparams: dict[str, bool] | None = None,
) -> tuple[Tensor, Tensor]: ...
def _lobpcg(
    A: Tensor,
    k: int | None = None,
    B: Tensor | None = None,
    X: Tensor | None = None,
    n: int | None = None,
    iK: Tensor | None = None,
    niter: int | None = None,
    tol: float | None = None,
    largest: bool | None = None,
    method: str | None = None,
    tracker: None = None,
    ortho_iparams: dict[str, int] | None = None,
    ortho_fparams: dict[str, float] | None = None,
    ortho_bparams: dict[str, bool] | None = None,
) -> tuple[Tensor, Tensor]: ...
class LOBPCG:
    def __init__(
        self,
        A: Tensor | None,
        B: Tensor | None,
        X: Tensor,
        iK: Tensor | None,
        iparams: dict[str, int],
        fparams: dict[str, float],
        bparams: dict[str, bool],
        method: str,
        tracker: None,
    ) -> None: ...
    def __str__(self) -> Any: ...
    def update(self) -> None: ...
    def update_residual(self) -> None: ...
    def update_converged_count(self) -> Any: ...
    def stop_iteration(self) -> Any: ...
    def run(self) -> None: ...
    @torch.jit.unused
    def call_tracker(self) -> Any: ...
    def _update_basic(self) -> None: ...
    def _update_ortho(self) -> None: ...
    def _get_rayleigh_ritz_transform(self, S: Any) -> Tensor: ...
    def _get_svqb(self, U: Tensor, drop: bool, tau: float) -> Tensor: ...
    def _get_ortho(self, U: Any, V: Any) -> Any: ...
    A: Tensor | None
    B: Tensor | None
    iK: Tensor | None
    iparams: dict[str, int]
    fparams: dict[str, float]
    bparams: dict[str, bool]
    method: str
    tracker: Any | None
    X: Tensor
    E: Tensor
    R: Tensor
    S: Tensor
    tvars: dict[str, Tensor]
    ivars: dict[str, int]
    fvars: dict[str, float]
    bvars: dict[str, bool]
LOBPCG_call_tracker_orig = LOBPCG.call_tracker
def LOBPCG_call_tracker(self: Any) -> None: ...
__all__ = ['lobpcg']
