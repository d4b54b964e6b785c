# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from typing import Any
from functools import partial
from typing import Optional, Tuple
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
_ENABLE_GDN_PACKED: bool
@partial(mx.compile, shapeless=True)
def compute_g(A_log: Any, a: Any, dt_bias: Any) -> array: ...
@partial(mx.compile, shapeless=True)
def compute_lower_bound_g(A_log: Any, a: Any, dt_bias: Any, lower_bound: Any) -> array: ...
def normalize_qk(
    q: mx.array,
    k: mx.array,
    *,
    inv_scale: float,
    eps: float,
) -> Tuple[mx.array, mx.array]: ...
def _make_gated_delta_kernel(has_mask: Any = False, vectorized: Any = False) -> Any: ...
def _make_gated_delta_kernel_xtree() -> Any: ...
def _make_gated_delta_packed_kernel() -> Any: ...
_gated_delta_kernel: Any
_gated_delta_kernel_masked: Any
_gated_delta_kernel_vec: Any
_gated_delta_kernel_vec_masked: Any
_gated_delta_kernel_xtree: Any
_gated_delta_kernel_packed: Any
@mx.compile
def _gated_delta_step_ops(
    q: mx.array,
    k: mx.array,
    v: mx.array,
    g: mx.array,
    beta: mx.array,
    state: mx.array,
    mask: Optional[mx.array] = None,
) -> Tuple[mx.array, mx.array]: ...
def _gated_delta_kernel_impl(
    q: mx.array,
    k: mx.array,
    v: mx.array,
    g: mx.array,
    beta: mx.array,
    state: mx.array,
    mask: Optional[mx.array] = None,
    *,
    allow_packed: bool,
) -> Tuple[mx.array, mx.array]: ...
def gated_delta_kernel_xtree(
    q: mx.array,
    k: mx.array,
    v: mx.array,
    g: mx.array,
    beta: mx.array,
    state: mx.array,
    mask: Optional[mx.array] = None,
) -> Tuple[mx.array, mx.array]: ...
def gated_delta_kernel_unpacked(
    q: mx.array,
    k: mx.array,
    v: mx.array,
    g: mx.array,
    beta: mx.array,
    state: mx.array,
    mask: Optional[mx.array] = None,
) -> Tuple[mx.array, mx.array]: ...
def gated_delta_kernel(
    q: mx.array,
    k: mx.array,
    v: mx.array,
    g: mx.array,
    beta: mx.array,
    state: mx.array,
    mask: Optional[mx.array] = None,
) -> Tuple[mx.array, mx.array]: ...
def gated_delta_ops(
    q: mx.array,
    k: mx.array,
    v: mx.array,
    g: mx.array,
    beta: mx.array,
    state: Optional[mx.array] = None,
    mask: Optional[mx.array] = None,
) -> Tuple[mx.array, mx.array]: ...
def gated_delta_update(
    q: mx.array,
    k: mx.array,
    v: mx.array,
    a: mx.array,
    b: mx.array,
    A_log: mx.array,
    dt_bias: mx.array,
    state: Optional[mx.array] = None,
    mask: Optional[mx.array] = None,
    *,
    use_kernel: bool = True,
    lower_bound: float | None = None,
    allow_neg_eigval: bool = False,
) -> Tuple[mx.array, mx.array]: ...
