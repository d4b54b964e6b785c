# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.testing._internal.opinfo.core import OpInfo
def sample_kwargs_vector_norm(t: Any, **kwargs: Any) -> Any: ...
def sample_inputs_svd(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_cross(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def error_inputs_cross(op_info: Any, device: Any, **kwargs: Any) -> Any: ...
def sample_inputs_householder_product(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_matrix_power(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_det_logdet_slogdet(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_lu_solve(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_multi_dot(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_matrix_norm(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_norm(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    *,
    variant: Any = None,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_vecdot(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_invertible(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_matrix_rank(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_pinv_singular(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_cond(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_vander(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def np_vander_batched(x: Any, N: Any = None) -> Any: ...
def sample_inputs_linalg_cholesky_inverse(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_ldl_factor(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_ldl_solve(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_lstsq(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def error_inputs_lstsq(op_info: Any, device: Any, **kwargs: Any) -> Any: ...
def error_inputs_lstsq_grad_oriented(op_info: Any, device: Any, **kwargs: Any) -> Any: ...
def sample_inputs_diagonal_diag_embed(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def error_inputs_diagonal_diag_embed(op_info: Any, device: Any, **kwargs: Any) -> Any: ...
def sample_inputs_linalg_cholesky(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_matrix_sqrth(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_eig(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_eigh(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_pinv(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_pinv_hermitian(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_solve(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    vector_rhs_allowed: Any = True,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_solve_triangular(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_legacy_solve(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_lu(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_svdvals(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_qr_geqrf(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_linalg_polar(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_tensorsolve(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_tensorinv(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
op_db: list[OpInfo]
python_ref_db: list[OpInfo]
