# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._subclasses.fake_tensor import FakeTensor
from torch._C import memory_format
from torch._ops import _OpNamespace
from torch.library import Library
from typing import Any
from collections.abc import Callable, Sequence
from enum import Enum
from typing import TypeVar
from typing_extensions import ParamSpec
import torch
from torch import Tensor
from torch._prims_common import ELEMENTWISE_TYPE_PROMOTION_KIND, NumberType
from torch._prims_common.wrappers import out_wrapper
_T = TypeVar('_T')
_P = ParamSpec('_P')
aten: _OpNamespace
_meta_lib_dont_use_me_use_register_meta: Library
def ceil_div(a: Any, b: Any) -> Any: ...
def round_up(x: Any, y: Any) -> Any: ...
def register_meta(op: Any) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]: ...
def elementwise_meta(*args: Any, type_promotion: ELEMENTWISE_TYPE_PROMOTION_KIND) -> FakeTensor: ...
def toRealValueType(dtype: Any) -> Any: ...
def check_inplace_broadcast(self_shape: Any, *args_shape: Any) -> None: ...
@register_meta([aten.linspace, aten.logspace])
@out_wrapper()
def meta_linspace_logspace(
    start: Any,
    end: Any,
    steps: Any,
    base: Any = None,
    dtype: Any = None,
    device: Any = None,
    layout: Any = ...,
    pin_memory: Any = False,
    requires_grad: Any = False,
) -> Any: ...
@register_meta([aten.take.default, aten.take.out])
@out_wrapper()
def meta_take(self: Any, index: Any) -> Any: ...
@register_meta([aten._standard_gamma.default, aten._standard_gamma.out])
@out_wrapper()
def meta__standard_gamma(self: Any, generator: Any = None) -> Tensor: ...
@register_meta([aten._transformer_encoder_layer_fwd.default, aten._transformer_encoder_layer_fwd.out])
@out_wrapper()
def meta__transformer_encoder_layer_fwd(
    src: Tensor,
    embed_dim: int,
    num_heads: int,
    qkv_weight: Tensor,
    qkv_bias: Tensor,
    proj_weight: Tensor,
    proj_bias: Tensor,
    use_gelu: bool,
    norm_first: bool,
    eps: float,
    norm_weight_1: Tensor,
    norm_bias_1: Tensor,
    norm_weight_2: Tensor,
    norm_bias_2: Tensor,
    ffn_weight_1: Tensor,
    ffn_bias_1: Tensor,
    ffn_weight_2: Tensor,
    ffn_bias_2: Tensor,
    mask: torch.Tensor | None = None,
    mask_type: int | None = None,
) -> Tensor: ...
@register_meta([aten.linalg_cross.default, aten.linalg_cross.out])
@out_wrapper()
def linalg_cross(self: Any, other: Any, *, dim: Any = -1) -> Any: ...
@register_meta(aten.linalg_matrix_exp)
@out_wrapper()
def linalg_matrix_exp(self: Any) -> Tensor: ...
@register_meta(aten.linalg_matrix_sqrth)
@out_wrapper()
def linalg_matrix_sqrth(self: Any) -> Tensor: ...
@register_meta([aten.cummax.default, aten.cummax.out, aten.cummin.default, aten.cummin.out])
@out_wrapper('values', 'indices')
def cummaxmin(self: Any, dim: Any) -> tuple[Any, Any]: ...
@register_meta([aten.logcumsumexp.default, aten.logcumsumexp.out])
@out_wrapper()
def logcumsumexp(self: Any, dim: Any) -> Tensor: ...
def _exec_fft(out: Any, self: Any, out_sizes: Any, dim: Any, *, forward: Any) -> Any: ...
def _sort_dims(self: Tensor, dim: list[int], exclude_last: bool = False) -> Any: ...
@register_meta([aten._fft_c2c.default, aten._fft_c2c.out])
@out_wrapper()
def meta_fft_c2c(self: Any, dim: Any, normalization: Any, forward: Any) -> Any: ...
cufft_max_ndim: int
def use_optimized_cufft_path(dim: list[int]) -> bool: ...
@register_meta([aten._fft_r2c.default, aten._fft_r2c.out])
@out_wrapper()
def meta_fft_r2c(self: Any, dim: Any, normalization: Any, onesided: Any) -> Any: ...
@register_meta(aten.randperm.generator_out)
def meta_randperm(n: Any, *, generator: Any = None, out: Any) -> Any: ...
@register_meta(aten.randperm.default)
def meta_randperm_default(
    n: Any,
    *,
    dtype: Any = ...,
    layout: Any = None,
    device: Any = None,
    pin_memory: Any = None,
) -> Any: ...
@register_meta([aten.randint.default, aten.randint.out])
@out_wrapper()
def meta_randint(
    high: Any,
    size: Any,
    *,
    dtype: Any = ...,
    layout: Any = None,
    device: Any = None,
    pin_memory: Any = None,
) -> Any: ...
@register_meta([aten.randint.low, aten.randint.low_out])
@out_wrapper()
def meta_randint_low(
    low: Any,
    high: Any,
    size: Any,
    *,
    dtype: Any = ...,
    layout: Any = None,
    device: Any = None,
    pin_memory: Any = None,
) -> Any: ...
@register_meta([aten.rand.default, aten.rand.out])
@out_wrapper()
def meta_rand_default(
    size: Any,
    *,
    dtype: Any = None,
    layout: Any = None,
    device: Any = None,
    pin_memory: Any = None,
) -> Any: ...
@register_meta(aten._philox_key_split.default)
def meta_philox_key_split(key: Any, num_splits: Any) -> Any: ...
@register_meta(aten._philox_key_fold_in.default)
def meta_philox_key_fold_in(key: Any, data: Any) -> Tensor: ...
@register_meta(aten._philox_key_fold_in.Tensor)
def meta_philox_key_fold_in_tensor(key: Any, data: Any) -> Tensor: ...
def _check_philox_distribution_args(op_name: Any, self: Any, key: Any) -> None: ...
@register_meta(aten._philox_normal_.default)
def meta_philox_normal_(self: Any, key: Any, mean: Any = 0.0, std: Any = 1.0) -> Any: ...
@register_meta(aten._philox_uniform_.default)
def meta_philox_uniform_(self: Any, key: Any, low: Any = 0.0, high: Any = 1.0) -> Any: ...
@register_meta([aten._fft_c2r.default, aten._fft_c2r.out])
@out_wrapper()
def meta_fft_c2r(self: Tensor, dim: list[int], normalization: int, lastdim: int) -> Any: ...
@register_meta(aten.copy_.default)
def meta_copy_(self: Any, src: Any, non_blocking: Any = False) -> Any: ...
def inferUnsqueezeGeometry(tensor: Any, dim: Any) -> tuple[Any, Any]: ...
@register_meta(aten.unsqueeze_.default)
def meta_unsqueeze_(self: Any, dim: Any) -> Any: ...
@register_meta(aten._sparse_semi_structured_linear)
def meta_sparse_structured_linear(
    input: Tensor,
    weight: Tensor,
    _meta: Tensor,
    bias: Tensor | None = None,
    _activation_opt: str | None = None,
    out_dtype: torch.dtype | None = None,
) -> Any: ...
@register_meta(aten._sparse_semi_structured_mm)
def meta_sparse_structured_mm(
    mat1: Tensor,
    mat1_meta: Tensor,
    mat2: Tensor,
    out_dtype: torch.dtype | None = None,
) -> Any: ...
@register_meta(aten._sparse_semi_structured_addmm)
def meta_sparse_structured_addmm(
    input: Tensor,
    mat1: Tensor,
    mat1_meta: Tensor,
    mat2: Tensor,
    *,
    alpha: Any = 1,
    beta: Any = 1,
    out_dtype: torch.dtype | None = None,
) -> Any: ...
@register_meta(aten._cslt_sparse_mm)
def meta__cslt_sparse_mm(
    compressed_A: torch.Tensor,
    dense_B: torch.Tensor,
    bias: Tensor | None = None,
    alpha: Tensor | None = None,
    out_dtype: torch.dtype | None = None,
    transpose_result: bool = False,
    alg_id: int = 0,
    split_k: int = 1,
    split_k_mode: int = -1,
) -> Any: ...
@register_meta(aten.index_reduce.default)
def meta_index_reduce(
    self: Tensor,
    dim: int,
    index: Tensor,
    source: torch.Tensor,
    reduce: str,
    *,
    include_self: bool = True,
) -> Tensor: ...
@register_meta(aten.index_reduce_.default)
def meta_index_reduce_(
    self: Tensor,
    dim: int,
    index: Tensor,
    source: torch.Tensor,
    reduce: str,
    *,
    include_self: bool = True,
) -> Tensor: ...
@out_wrapper()
@register_meta(aten.index_select.default)
def meta_index_select(self: Any, dim: Any, index: Any) -> Any: ...
@register_meta(aten.segment_reduce.default)
def meta_segment_reduce(
    data: Tensor,
    reduce: str,
    *,
    lengths: Tensor | None = None,
    indices: Tensor | None = None,
    offsets: Tensor | None = None,
    axis: int = 0,
    unsafe: bool = False,
    initial: Any = None,
) -> Tensor: ...
@register_meta([aten.max.default, aten.max.unary_out])
@out_wrapper()
def meta_max(self: Any) -> Any: ...
@register_meta(aten.max.dim)
def meta_max_dim(self: Any, dim: Any, keepdim: Any = False) -> tuple[Any, Any]: ...
@register_meta([aten.min.default, aten.min.unary_out])
@out_wrapper()
def meta_min(self: Any) -> Any: ...
@register_meta(aten.min.dim)
def meta_min_dim(self: Any, dim: Any, keepdim: Any = False) -> tuple[Any, Any]: ...
@register_meta(aten.angle.default)
def meta_angle(self: Any) -> Tensor: ...
@register_meta(aten.angle.out)
def meta_angle_out(self: Any, out: Any) -> Any: ...
@register_meta(aten._assert_async.default)
def assert_async(val: Any) -> Any: ...
@register_meta(aten._assert_async.msg)
def assert_async_meta(val: Any, assert_msg: Any) -> Any: ...
@register_meta(aten._print.default)
def print_meta(s: Any) -> Any: ...
@register_meta(aten._make_dep_token.default)
def make_dep_token(
    *,
    dtype: Any = None,
    layout: Any = None,
    device: Any = None,
    pin_memory: Any = None,
    memory_format: Any = None,
) -> Any: ...
@register_meta(aten.sym_constrain_range.default)
def sym_constrain_range(size: Any, min: Any = None, max: Any = None) -> None: ...
@register_meta(aten._functional_sym_constrain_range.default)
def functional_sym_constrain_range(
    size: Any,
    min: Any = None,
    max: Any = None,
    dep_token: Any = None,
) -> Any: ...
@register_meta(aten.sym_constrain_range_for_size.default)
def sym_constrain_range_for_size(size: Any, min: Any = None, max: Any = None) -> None: ...
@register_meta(aten._functional_sym_constrain_range_for_size.default)
def functional_sym_constrain_range_for_size(
    size: Any,
    min: Any,
    max: Any,
    dep_token: Any,
) -> Any: ...
@register_meta(aten._functional_assert_async.msg)
def functional_assert_async_meta(val: Any, assert_msg: Any, dep_token: Any) -> Any: ...
def squareCheckInputs(self: Tensor, f_name: str) -> None: ...
def linearSolveCheckInputs(self: Tensor, A: Tensor, name: str) -> None: ...
def checkFloatingOrComplex(
    t: Tensor,
    f_name: str,
    allow_low_precision_dtypes: bool = True,
) -> None: ...
def checkIsMatrix(A: Tensor, f_name: str, arg_name: str = 'A') -> None: ...
def checkInputsSolver(A: Tensor, B: Tensor, left: bool, f_name: str) -> None: ...
def checkSameDevice(
    fn_name: str,
    result: Tensor,
    input: Tensor,
    result_name: str = 'result',
) -> None: ...
def checkUplo(UPLO: str) -> None: ...
@register_meta([aten._linalg_eigh.default, aten._linalg_eigh.eigenvalues])
@out_wrapper('eigenvalues', 'eigenvectors')
def meta__linalg_eigh(A: Tensor, UPLO: str = 'L', compute_v: bool = True) -> tuple[Any, Any]: ...
@register_meta([aten._linalg_eigvals.default, aten.linalg_eigvals.out])
@out_wrapper()
def meta__linalg_eigvals(input: Tensor) -> Tensor: ...
@register_meta([aten.linalg_eig])
@out_wrapper('eigenvalues', 'eigenvectors')
def meta_linalg_eig(input: Tensor) -> tuple[Any, Any]: ...
def cloneBatchedColumnMajor(src: Tensor) -> Tensor: ...
@register_meta(aten._cholesky_solve_helper)
@out_wrapper()
def _cholesky_solve_helper(self: Tensor, A: Tensor, upper: bool) -> Tensor: ...
@register_meta(aten.cholesky_solve)
@out_wrapper()
def cholesky_solve(self: Tensor, A: Tensor, upper: bool = False) -> Tensor: ...
@register_meta(aten.cholesky_inverse)
@out_wrapper()
def cholesky_inverse(self: Tensor, upper: bool = False) -> Tensor: ...
@register_meta(aten.linalg_cholesky_ex.default)
def linalg_cholesky_ex(
    A: Tensor,
    upper: bool = False,
    check_errors: bool = False,
) -> tuple[Any, Any]: ...
@register_meta([aten.linalg_householder_product.default, aten.linalg_householder_product.out])
@out_wrapper()
def linalg_householder_product(input: Tensor, tau: Tensor) -> Tensor: ...
@register_meta(aten.linalg_inv_ex.default)
def linalg_inv_ex_meta(A: Tensor, check_errors: bool = False) -> tuple[Any, Any]: ...
@register_meta([aten.linalg_ldl_factor_ex.default, aten.linalg_ldl_factor_ex.out])
@out_wrapper('LD', 'pivots', 'info')
def linalg_ldl_factor_ex_meta(
    self: Tensor,
    *,
    hermitian: bool = False,
    check_errors: bool = False,
) -> tuple[Tensor, Tensor, Tensor]: ...
@register_meta([aten.linalg_ldl_solve.default, aten.linalg_ldl_solve.out])
@out_wrapper()
def linalg_ldl_solve_meta(
    LD: Tensor,
    pivots: Tensor,
    B: Tensor,
    *,
    hermitian: bool = False,
) -> Tensor: ...
@register_meta([aten.linalg_lu.default, aten.linalg_lu.out])
@out_wrapper('P', 'L', 'U')
def linalg_lu_meta(A: Tensor, *, pivot: bool = True) -> tuple[Tensor, Tensor, Tensor]: ...
@register_meta([aten.linalg_lu_factor_ex.default, aten.linalg_lu_factor_ex.out])
@out_wrapper('LU', 'pivots', 'info')
def linalg_lu_factor_ex_meta(
    A: Tensor,
    *,
    pivot: bool = True,
    check_errors: bool = False,
) -> tuple[Tensor, Tensor, Tensor]: ...
@register_meta([aten.linalg_lu_solve.default, aten.linalg_lu_solve.out])
@out_wrapper()
def linalg_lu_solve_meta(
    LU: Tensor,
    pivots: Tensor,
    B: Tensor,
    *,
    left: bool = True,
    adjoint: bool = False,
) -> Tensor: ...
@register_meta(aten.lu_unpack)
@out_wrapper('P', 'L', 'U')
def lu_unpack_meta(
    LU: Tensor,
    pivots: Tensor,
    unpack_data: bool = True,
    unpack_pivots: bool = True,
) -> tuple[Tensor, Tensor, Tensor]: ...
def _parse_qr_mode(mode: str) -> tuple[bool, bool]: ...
@register_meta([aten.linalg_qr.default, aten.linalg_qr.out])
@out_wrapper('Q', 'R')
def linalg_qr_meta(A: Tensor, mode: str = 'reduced') -> tuple[Tensor, Tensor]: ...
@register_meta([aten.linalg_polar.default, aten.linalg_polar.out])
@out_wrapper('U', 'H')
def linalg_polar_meta(A: Tensor) -> tuple[Tensor, Tensor]: ...
@register_meta([aten._linalg_slogdet.default, aten._linalg_slogdet.sign])
@out_wrapper('sign', 'logabsdet', 'LU', 'pivots')
def _linalg_slogdet(A: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]: ...
@register_meta(aten._linalg_svd.default)
def _linalg_svd_meta(
    A: Tensor,
    full_matrices: bool = False,
    compute_uv: bool = True,
    driver: str | None = None,
) -> tuple[Any, Any, Any]: ...
def _linalg_broadcast_batch_dims(arg1: Tensor, arg2: Tensor) -> tuple[list[int], list[int]]: ...
def _linalg_broadcast_batch_dims_name(
    arg1: Tensor,
    arg2: Tensor,
    name: str | None,
) -> tuple[Tensor, Tensor]: ...
def linalg_solve_is_vector_rhs(input: Tensor, other: Tensor) -> bool: ...
@register_meta(aten._linalg_solve_ex)
def _linalg_solve_ex(
    A: Tensor,
    B: Tensor,
    *,
    left: bool = True,
    check_errors: bool = False,
    result: Tensor | None = None,
    LU: Tensor | None = None,
    pivots: Tensor | None = None,
    info: Tensor | None = None,
) -> tuple[Tensor, Tensor, Tensor, Tensor]: ...
@register_meta([aten.linalg_solve_triangular.default, aten.linalg_solve_triangular.out])
def linalg_solve_triangular_meta(
    A: Tensor,
    B: Tensor,
    *,
    upper: bool,
    left: bool = True,
    unitriangular: bool = False,
    out: Tensor | None = None,
) -> Tensor: ...
@register_meta(aten.triangular_solve)
@out_wrapper('X', 'M', exact_dtype=True)
def triangular_solve_meta(
    self: Tensor,
    A: Tensor,
    upper: bool = True,
    transpose: bool = False,
    unitriangular: bool = False,
) -> tuple[Tensor, Tensor]: ...
@register_meta(aten._linalg_det.default)
def _linalg_det_meta(A: Any) -> tuple[Any, Any, Any]: ...
@register_meta(aten.ormqr)
@out_wrapper()
def ormqr(
    input: Tensor,
    tau: Tensor,
    other: Tensor,
    left: bool = True,
    transpose: bool = False,
) -> Tensor: ...
def _padding_check_valid_input(input: Any, padding: Any, *, dim: Any) -> None: ...
def _pad1d_common(input: Any, padding: Any, *, is_reflection: Any) -> Any: ...
@register_meta(aten.reflection_pad1d)
@out_wrapper()
def meta_reflection_pad1d(input: Any, padding: Any) -> Any: ...
@register_meta(aten.replication_pad1d)
@out_wrapper()
def meta_replication_pad1d(input: Any, padding: Any) -> Any: ...
def _pad1d_backward_common(
    grad_output: Any,
    input: Any,
    padding: Any,
    *,
    is_reflection: Any,
) -> Any: ...
@register_meta(aten.reflection_pad1d_backward)
@out_wrapper('grad_input')
def meta_reflection_pad1d_backward(grad_output: Any, input: Any, padding: Any) -> Any: ...
@register_meta(aten.replication_pad1d_backward)
@out_wrapper('grad_input')
def meta_replication_pad1d_backward(grad_output: Any, input: Any, padding: Any) -> Any: ...
def _pad2d_common(input: Any, padding: Any, *, is_reflection: Any) -> Any: ...
@register_meta(aten.reflection_pad2d)
@out_wrapper()
def meta_reflection_pad2d(input: Any, padding: Any) -> Any: ...
@register_meta(aten.replication_pad2d)
@out_wrapper()
def meta_replication_pad2d(input: Any, padding: Any) -> Any: ...
@register_meta(aten._weight_norm_interface_backward.default)
def meta_weight_norm_backward(
    grad_w: Any,
    saved_v: Any,
    saved_g: Any,
    saved_norms: Any,
    dim: Any,
) -> tuple[Tensor, Tensor]: ...
@register_meta([aten.reflection_pad2d_backward.default, aten.reflection_pad2d_backward.grad_input, aten.replication_pad2d_backward.default, aten.replication_pad2d_backward.grad_input])
@out_wrapper('grad_input')
def meta_pad2d_backward(grad_output: Any, self: Any, padding: Any) -> Any: ...
def _pad3d_common(input: Any, padding: Any, *, is_reflection: Any) -> Any: ...
@register_meta(aten.reflection_pad3d)
@out_wrapper()
def meta_reflection_pad3d(input: Any, padding: Any) -> Any: ...
@register_meta(aten.replication_pad3d)
@out_wrapper()
def meta_replication_pad3d(input: Any, padding: Any) -> Any: ...
@register_meta([aten.reflection_pad3d_backward.default, aten.reflection_pad3d_backward.grad_input, aten.replication_pad3d_backward.default, aten.replication_pad3d_backward.grad_input])
@out_wrapper('grad_input')
def meta_pad3d_backward(grad_output: Any, input: Any, padding: Any) -> Any: ...
@register_meta(aten._pdist_forward)
@out_wrapper()
def meta__pdist_forward(self: Tensor, p: float = 2) -> Tensor: ...
@register_meta(aten._pdist_backward)
@out_wrapper()
def meta__pdist_backward(grad_output: Tensor, self: Tensor, p: float, pdist: Tensor) -> Tensor: ...
@register_meta([aten.baddbmm.default, aten.baddbmm.out])
@out_wrapper(exact_dtype=True)
def meta_baddbmm(self: Any, batch1: Any, batch2: Any, *, beta: Any = 1, alpha: Any = 1) -> Any: ...
@register_meta([aten.bernoulli.default, aten.bernoulli.out])
@out_wrapper()
def meta_bernoulli(self: Any, *, generator: Any = None) -> Tensor: ...
@register_meta(aten.bernoulli_.float)
def meta_bernoulli_(self: Any, p: Any = 0.5, generator: Any = None) -> Any: ...
@register_meta(aten.bernoulli.p)
def meta_bernoulli_p(self: Any, p: Any = 0.5, generator: Any = None) -> Tensor: ...
@register_meta([aten.poisson.default, aten.poisson.out])
@out_wrapper()
def meta_poisson(self: Any, generator: Any = None) -> Tensor: ...
@register_meta(aten._fused_moving_avg_obs_fq_helper.default)
def meta__fused_moving_avg_obs_fq_helper(
    self: Any,
    observer_on: Any,
    fake_quant_on: Any,
    running_min: Any,
    running_max: Any,
    scale: Any,
    zero_point: Any,
    averaging_const: Any,
    quant_min: Any,
    quant_max: Any,
    ch_axis: Any,
    per_row_fake_quant: Any = False,
    symmetric_quant: Any = False,
) -> tuple[Tensor, Tensor]: ...
@register_meta(aten.mm)
@out_wrapper(exact_dtype=True)
def meta_mm(a: Any, b: Any, out_dtype: torch.dtype | None = None) -> Any: ...
def _compute_reduction_shape(self: Any, dims: Any, keepdim: Any) -> Any: ...
def device_hint(tensor: Any) -> str: ...
def calc_conv_nd_return_shape(
    input_tensor: torch.Tensor,
    weight: torch.Tensor,
    stride: list[int] | int,
    padding: list[int] | int,
    dilation: list[int] | int,
    is_transposed: bool,
    groups: int,
    output_padding: list[int] | int | None = None,
) -> list[Any]: ...
def is_channels_last(ten: Any) -> Any: ...
@register_meta(aten.miopen_batch_norm.default)
def meta_miopen_batch_norm(
    input_tensor: torch.Tensor,
    weight: torch.Tensor,
    bias: torch.Tensor | None,
    running_mean: torch.Tensor | None,
    running_var: torch.Tensor | None,
    training: bool,
    exponential_average_factor: float,
    epsilon: float,
) -> tuple[Tensor, Any, Any]: ...
@register_meta(aten.convolution.default)
def meta_conv(
    input_tensor: torch.Tensor,
    weight: torch.Tensor,
    bias: torch.Tensor | None,
    stride: list[int],
    padding: list[int],
    dilation: list[int],
    is_transposed: bool,
    output_padding: list[int],
    groups: int,
) -> Any: ...
@register_meta(aten._convolution.default)
def meta__conv(
    input_tensor: torch.Tensor,
    weight: torch.Tensor,
    bias: torch.Tensor | None,
    stride: list[int],
    padding: list[int],
    dilation: list[int],
    transposed: bool,
    output_padding: list[int],
    groups: int,
    benchmark: bool,
    deterministic: bool,
    cudnn_enabled: bool,
    allow_tf32: bool = True,
) -> Any: ...
_meta_lib_dont_use_me_use_register_meta_for_mkldnn: Library
@register_meta(torch.ops.mkldnn._convolution_pointwise.default)
def meta_mkldnn_convolution_default(
    input_tensor: Any,
    weight: Any,
    bias: Any,
    padding: Any,
    stride: Any,
    dilation: Any,
    groups: Any,
    attr: Any,
    scalars: Any,
    algorithm: Any,
) -> Any: ...
@register_meta(torch.ops.mkldnn._linear_pointwise.default)
def meta_linear_pointwise_default(
    input_tensor: Any,
    weight: Any,
    bias: Any,
    attr: Any,
    scalars: Any,
    algorithm: Any,
) -> Any: ...
_meta_lib_dont_use_me_use_register_meta_for_mkl: Library
@register_meta(torch.ops.mkl._mkl_linear)
def meta_mkl_linear(
    input_tensor: Any,
    packed_weight: Any,
    orig_weight: Any,
    bias: Any,
    batch_size: Any,
) -> Any: ...
_meta_lib_dont_use_me_use_register_meta_for_onednn: Library
@register_meta(torch.ops.onednn.qconv2d_pointwise.default)
@register_meta(torch.ops.onednn.qconv_pointwise.default)
@register_meta(torch.ops.onednn.qconv_pointwise.tensor)
def meta_qconv_pointwise(
    x: Any,
    x_scale: Any,
    x_zp: Any,
    w: Any,
    w_scale: Any,
    w_zp: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
    output_scale: Any,
    output_zero_point: Any,
    output_dtype: Any,
    attr: Any,
    scalars: Any,
    algorithm: Any,
) -> Any: ...
@register_meta(torch.ops.onednn.qconv2d_pointwise.binary)
@register_meta(torch.ops.onednn.qconv2d_pointwise.binary_tensor)
def meta_qconv2d_pointwise_binary(
    x: Any,
    x_scale: Any,
    x_zp: Any,
    w: Any,
    w_scale: Any,
    w_zp: Any,
    accum: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
    output_scale: Any,
    output_zero_point: Any,
    output_dtype: Any,
    accum_scale: Any,
    accum_zero_point: Any,
    binary_op_name: Any,
    alpha: Any,
    unary_op_name: Any,
    unary_op_args: Any,
    unary_op_algorithm: Any,
) -> Any: ...
@register_meta(torch.ops.onednn.qlinear_pointwise.default)
@register_meta(torch.ops.onednn.qlinear_pointwise.tensor)
def meta_qlinear_pointwise(
    x: Any,
    x_scale: Any,
    x_zp: Any,
    w: Any,
    w_scale: Any,
    w_zp: Any,
    bias: Any,
    output_scale: Any,
    output_zero_point: Any,
    output_dtype: Any,
    post_op_name: Any,
    post_op_args: Any,
    post_op_algorithm: Any,
) -> Any: ...
@register_meta(torch.ops.onednn.qlinear_pointwise.binary)
@register_meta(torch.ops.onednn.qlinear_pointwise.binary_tensor)
def meta_qlinear_pointwise_binary(
    x: Any,
    x_scale: Any,
    x_zp: Any,
    w: Any,
    w_scale: Any,
    w_zp: Any,
    x_2: Any,
    bias: Any,
    output_scale: Any,
    output_zero_point: Any,
    output_dtype: Any,
    x2_scale: Any,
    x2_zp: Any,
    binary_op_name: Any,
    alpha: Any,
    unary_op_name: Any,
    unary_op_args: Any,
    unary_op_algorithm: Any,
) -> Any: ...
@register_meta(torch.ops.onednn.linear_dynamic_fp16.default)
@register_meta(torch.ops.onednn.linear_relu_dynamic_fp16.default)
def meta_linear_dynamic_fp16(x: Any, w: Any, bias: Any) -> Any: ...
@register_meta(torch.ops.onednn.qlinear_prepack.default)
def meta_qlinear_prepack(weight: Any, x_shape: Any) -> Any: ...
_meta_lib_dont_use_me_use_register_meta_for_quantized: Library
@register_meta(torch.ops.quantized.max_pool2d)
def meta_quantized_max_pool2d(
    input: Any,
    kernel_size: Any,
    stride: Any = (),
    padding: Any = (0,),
    dilation: Any = (1,),
    ceil_mode: Any = False,
) -> Any: ...
@register_meta(torch.ops.quantized.int4mm_packed_weight_cpu)
def meta_int4mm_packed_weight_cpu(
    x: Any,
    w: Any,
    q_group_size: Any,
    q_scale_and_zeros: Any,
) -> Any: ...
def check_dim_size(tensor: Any, dim: Any, dim_size: Any, size: Any) -> None: ...
@register_meta(aten.quantize_per_tensor)
def meta_quantize_per_tensor(
    input: torch.Tensor,
    scale: float,
    zero_point: int,
    dtype: torch.dtype,
) -> torch.Tensor: ...
@register_meta(aten.avg_pool2d.default)
def meta_avg_pool2d(
    input: Any,
    kernel_size: Any,
    stride: Any = (),
    padding: Any = (0,),
    ceil_mode: Any = False,
    count_include_pad: Any = True,
    divisor_override: Any = None,
) -> Any: ...
def avg_pool2d_backward_shape_check(
    input: Any,
    gradOutput: Any,
    nbatch: Any,
    kH: Any,
    kW: Any,
    dH: Any,
    dW: Any,
    padH: Any,
    padW: Any,
    nInputPlane: Any,
    inputHeight: Any,
    inputWidth: Any,
    outputHeight: Any,
    outputWidth: Any,
    mem_format: Any,
) -> None: ...
@register_meta(aten.avg_pool2d_backward.default)
def meta_avg_pool2d_backward(
    gradOutput_: Any,
    input: Any,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    ceil_mode: Any,
    count_include_pad: Any,
    divisor_override: Any,
) -> Any: ...
@register_meta(aten.avg_pool3d)
@out_wrapper()
def meta_avg_pool3d(
    input: Any,
    kernel_size: Any,
    stride: Any = (),
    padding: Any = (0,),
    ceil_mode: Any = False,
    count_include_pad: Any = True,
    divisor_override: Any = None,
) -> Any: ...
@register_meta(aten.avg_pool3d_backward)
@out_wrapper('grad_input')
def meta_avg_pool3d_backward(
    grad_output: Any,
    input: Any,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    ceil_mode: Any,
    count_include_pad: Any,
    divisor_override: Any,
) -> Any: ...
@register_meta(aten._adaptive_avg_pool2d.default)
def meta_adaptive_avg_pool2d(self: Any, output_size: Any) -> Any: ...
@register_meta(aten._adaptive_avg_pool3d.default)
def meta_adaptive_avg_pool3d(self: Any, output_size: Any) -> Any: ...
@register_meta(aten._adaptive_avg_pool2d_backward.default)
def meta__adaptive_avg_pool2d_backward(grad_out: Any, self: Any) -> Any: ...
@register_meta(aten._adaptive_avg_pool3d_backward)
@out_wrapper('grad_input')
def meta__adaptive_avg_pool3d_backward(grad_output: Any, self: Any) -> Tensor: ...
def _adaptive_pool_empty_output_check(grad_output: Tensor, arg_name: str) -> None: ...
@register_meta(aten.adaptive_max_pool2d)
@out_wrapper('out', 'indices')
def meta_adaptive_max_pool2d(input: Any, output_size: Any) -> tuple[Any, Any]: ...
@register_meta(aten.adaptive_max_pool2d_backward)
@out_wrapper('grad_input')
def meta_adaptive_max_pool2d_backward(grad_output: Any, input: Any, indices: Any) -> Any: ...
@register_meta(aten.adaptive_max_pool3d)
@out_wrapper('out', 'indices')
def meta_adaptive_max_pool3d(input: Any, output_size: Any) -> tuple[Any, Any]: ...
@register_meta(aten.adaptive_max_pool3d_backward)
@out_wrapper('grad_input')
def meta_adaptive_max_pool3d_backward(grad_output: Any, input: Any, indices: Any) -> Any: ...
@register_meta(aten.repeat_interleave.Tensor)
def meta_repeat_interleave_Tensor(repeats: Any, output_size: Any = None) -> Any: ...
@register_meta([aten.complex.default, aten.complex.out])
@out_wrapper()
def meta_complex(real: Any, imag: Any) -> FakeTensor: ...
@register_meta([aten.nonzero_static.default, aten.nonzero_static.out])
@out_wrapper()
def nonzero_static(self: Any, *, size: Any, fill_value: int = -1) -> Any: ...
@register_meta([torch.ops.aten.nonzero.default, torch.ops.aten.nonzero.out])
@out_wrapper()
def nonzero(self: Any) -> Tensor: ...
@register_meta([aten.index.Tensor, aten._unsafe_index.Tensor])
def meta_index_Tensor(self: Any, indices: Any) -> Any: ...
@register_meta([aten.convolution_backward.default])
def meta_convolution_backward(
    grad_output_: Any,
    input_: Any,
    weight_: Any,
    bias_sizes_opt: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    transposed: Any,
    output_padding: Any,
    groups: Any,
    output_mask: Any,
) -> tuple[Any, Any, Any]: ...
@register_meta([aten.addbmm.default, aten.addbmm.out])
@out_wrapper(exact_dtype=True)
def meta_addbmm(self: Any, batch1: Any, batch2: Any, *, beta: Any = 1, alpha: Any = 1) -> Any: ...
@register_meta([aten.randint_like.Tensor])
def meta_randint_like(self: Any, high: Any, **kwargs: Any) -> Any: ...
@register_meta([aten._fused_adam_.default, aten._fused_adamw_.default])
def meta__fused_adam_(
    self: Any,
    grads: Any,
    exp_avgs: Any,
    exp_avg_sqs: Any,
    max_exp_avg_sqs: Any,
    state_steps: Any,
    *,
    lr: Any,
    beta1: Any,
    beta2: Any,
    weight_decay: Any,
    eps: Any,
    amsgrad: Any,
    maximize: Any,
    grad_scale: Any = None,
    found_inf: Any = None,
) -> None: ...
@register_meta([aten._fused_adam.default])
def meta__fused_adam(
    self: Any,
    grads: Any,
    exp_avgs: Any,
    exp_avg_sqs: Any,
    max_exp_avg_sqs: Any,
    state_steps: Any,
    *,
    lr: Any,
    beta1: Any,
    beta2: Any,
    weight_decay: Any,
    eps: Any,
    amsgrad: Any,
    maximize: Any,
    grad_scale: Any = None,
    found_inf: Any = None,
) -> tuple[Any, Any, Any, Any, Any]: ...
@register_meta([aten._int_mm])
@out_wrapper()
def meta__int_mm(a: Any, b: Any) -> Any: ...
@register_meta([aten._convert_weight_to_int4pack])
def meta__convert_weight_to_int4pack(w: Any, inner_k_tiles: Any) -> Any: ...
@register_meta([aten._convert_weight_to_int4pack_for_cpu])
def meta__convert_weight_to_int4pack_for_cpu(w: Any, inner_k_tiles: Any) -> Any: ...
@register_meta([aten._weight_int4pack_mm])
def meta__weight_int4pack_mm(x: Any, w: Any, q_group_size: Any, q_scale_and_zeros: Any) -> Any: ...
@register_meta([aten._weight_int4pack_mm_for_cpu])
def meta__weight_int4pack_mm_for_cpu(
    x: Any,
    w: Any,
    q_group_size: Any,
    q_scale_and_zeros: Any,
) -> Any: ...
@register_meta([aten._weight_int4pack_mm_with_scales_and_zeros])
def _weight_int4pack_mm_with_scales_and_zeros(
    x: Any,
    w: Any,
    q_group_size: Any,
    qScale: Any,
    qZeros: Any,
) -> Any: ...
def kai_roundup(a: int, b: int) -> int: ...
def get_kai_packed_weight_size(n_bits: Any, N: Any, K: Any, groupsize: Any) -> Any: ...
@register_meta([aten._dyn_quant_pack_4bit_weight])
def meta__dyn_quant_pack_4bit_weight(
    weights: Any,
    scales_zeros: Any,
    bias: Tensor | None,
    block_size: Any,
    in_features: Any,
    out_features: Any,
) -> Any: ...
@register_meta([aten._dyn_quant_matmul_4bit])
def meta__dyn_quant_matmul_4bit(
    inp: Any,
    packed_weights: Any,
    block_size: Any,
    in_features: Any,
    out_features: Any,
) -> Any: ...
@register_meta([aten._weight_int8pack_mm])
def meta__weight_int8pack_mm(x: Any, w: Any, q_scales: Any) -> Any: ...
@register_meta(aten._cdist_forward.default)
def meta_cdist_forward(x1: Any, x2: Any, p: Any, compute_mode: Any) -> Any: ...
@register_meta(aten._cdist_backward)
@out_wrapper()
def meta_cdist_backward(grad_output: Any, x1: Any, x2: Any, p: Any, cdist: Any) -> Tensor: ...
@register_meta(aten._embedding_bag.default)
def meta_embedding_bag(
    weight: Any,
    indices: Any,
    offsets: Any,
    scale_grad_by_freq: Any = False,
    mode: Any = 0,
    sparse: Any = False,
    per_sample_weights: Any = None,
    include_last_offset: Any = False,
    padding_idx: Any = -1,
) -> tuple[Any, Any, Any, Any]: ...
@register_meta(aten._embedding_bag_forward_only.default)
def meta_embedding_bag_forward_only(
    weight: Any,
    indices: Any,
    offsets: Any,
    *args: Any,
) -> tuple[Any, Any, Any, Any]: ...
def _get_reduction_dtype(input: Any, dtype: Any, promote_int_to_long: Any = True) -> Any: ...
@register_meta([aten.nansum.default, aten.nansum.out])
@out_wrapper()
def meta_nansum(
    input: Any,
    dims: Any = None,
    keepdim: Any = False,
    *,
    dtype: Any = None,
) -> Any: ...
@register_meta([aten.median.default, aten.nanmedian.default])
def meta_median(input: Any) -> Any: ...
@register_meta([aten.median.dim, aten.median.dim_values, aten.nanmedian.dim, aten.nanmedian.dim_values, aten.mode.default, aten.mode.values])
@out_wrapper('values', 'indices')
def meta_median_mode_dim(input: Any, dim: Any = -1, keepdim: Any = False) -> tuple[Any, Any]: ...
@register_meta(aten.logical_not_.default)
def meta_logical_not_(self: Any) -> Any: ...
@register_meta(aten.repeat.default)
def meta_repeat(self: Any, repeats: Any) -> Any: ...
@register_meta(aten.zero_.default)
def meta_zero_(self: Any) -> Any: ...
@register_meta([aten.mul_.Scalar, aten.mul_.Tensor, aten.logical_and_.default, aten.logical_or_.default, aten.logical_xor_.default])
def meta_binop_inplace(self: Any, other: Any) -> Any: ...
@register_meta([aten.div_.Scalar, aten.div_.Tensor])
def meta_div_inplace(self: Any, other: Any) -> Any: ...
@register_meta([aten.add_.Scalar, aten.sub_.Scalar, aten.add_.Tensor, aten.sub_.Tensor])
def meta_binop_inplace_alpha(self: Any, other: Any, alpha: Any = 1) -> Any: ...
@register_meta([aten.add.Scalar, aten.sub.Scalar])
def meta_binop_alpha(self: Any, other: Any, alpha: Any = 1) -> FakeTensor: ...
@register_meta([aten.round.default, aten.round.decimals])
def meta_round(self: Any, **kwargs: Any) -> FakeTensor: ...
def shift_dtype_check(fn_name: Any, self: Any, val: Any) -> None: ...
@register_meta([aten.__rshift__.Tensor, aten.__rshift__.Scalar])
def meta_rshifts(self: Any, other: Any) -> FakeTensor: ...
@register_meta([aten.__lshift__.Tensor, aten.__lshift__.Scalar])
def meta_lshifts(self: Any, other: Any) -> FakeTensor: ...
@register_meta(aten.zero.default)
def meta_zero(self: Any) -> Tensor: ...
@register_meta([aten.fill_.Tensor, aten.fill_.Scalar])
def meta_fill_(self: Any, val: Any) -> Any: ...
@register_meta([aten.fill.Tensor, aten.fill.Scalar])
def meta_fill(self: Any, val: Any) -> Tensor: ...
@register_meta(aten.relu_.default)
def meta_relu_(self: Any) -> Any: ...
@register_meta(aten._add_relu.Tensor)
@out_wrapper()
def meta__add_relu(self: Any, other: Any, alpha: Any = 1) -> Tensor: ...
@register_meta([aten.rrelu_with_noise])
@out_wrapper()
def meta_rrelu_with_noise(
    self: Any,
    noise: Any,
    lower: Any = 0.125,
    upper: Any = 0.3333333333333333,
    training: Any = False,
    generator: Any = None,
) -> Tensor: ...
@register_meta([aten.rrelu_with_noise_functional])
def meta_rrelu_with_noise_functional(
    self: Any,
    noise: Any,
    lower: Any = 0.125,
    upper: Any = 0.3333333333333333,
    training: Any = False,
    generator: Any = None,
) -> tuple[Tensor, Tensor]: ...
@register_meta([aten.rrelu_with_noise_])
def meta_rrelu_with_noise_(
    self: Any,
    lower: Any = 0.125,
    upper: Any = 0.3333333333333333,
    training: Any = False,
    generator: Any = None,
) -> Any: ...
@register_meta([aten.index_put.default, aten._unsafe_index_put.default])
def meta_index_put(self: Any, indices: Any, values: Any, accumulate: Any = False) -> Tensor: ...
@register_meta(aten.masked_fill_.Scalar)
def meta_masked_fill_(self: Any, mask: Any, value: Any) -> Any: ...
@register_meta(aten._masked_scale.default)
def meta__masked_scale(self: Any, mask: Any, scale: Any) -> Any: ...
@register_meta(aten.masked_scatter_)
def meta_masked_scatter_(self: Any, mask: Any, source: Any) -> Any: ...
@register_meta(aten.masked_scatter)
@out_wrapper()
def meta_masked_scatter(self: Any, mask: Any, source: Any) -> Any: ...
@register_meta(aten.masked_scatter_backward)
def meta_masked_scatter_backward(self: Any, mask: Any, sizes: Any) -> Any: ...
@register_meta(aten.index_put_.default)
def meta_index_put_(self: Any, indices: Any, values: Any, accumulate: Any = False) -> Any: ...
def common_meta_baddbmm_bmm(
    batch1: Any,
    batch2: Any,
    is_bmm: Any,
    self_baddbmm: Any = None,
    out_dtype: Any = None,
) -> Any: ...
@register_meta([aten.bmm.default, aten.bmm.out])
@out_wrapper(exact_dtype=True)
def meta_bmm(self: Any, mat2: Any) -> Any: ...
@register_meta([aten.bmm.dtype, aten.bmm.dtype_out])
@out_wrapper(exact_dtype=True)
def meta_bmm_dtype(self: Any, mat2: Any, out_dtype: Any) -> Any: ...
def div_rtn(x: Any, y: Any) -> Any: ...
def pooling_output_shape_pad_lr(
    inputSize: Any,
    kernelSize: Any,
    pad_l: Any,
    pad_r: Any,
    stride: Any,
    dilation: Any,
    ceil_mode: Any,
) -> Any: ...
def pooling_output_shape(
    inputSize: Any,
    kernelSize: Any,
    pad: Any,
    stride: Any,
    dilation: Any,
    ceil_mode: Any,
) -> Any: ...
def pool2d_shape_check(
    input: Any,
    kH: Any,
    kW: Any,
    dH: Any,
    dW: Any,
    padH: Any,
    padW: Any,
    dilationH: Any,
    dilationW: Any,
    nInputPlane: Any,
    inputHeight: Any,
    inputWidth: Any,
    outputHeight: Any,
    outputWidth: Any,
    memory_format: Any,
) -> None: ...
def pool3d_shape_check(
    input: Tensor,
    nslices: int,
    kT: int,
    kH: int,
    kW: int,
    dT: int,
    dH: int,
    dW: int,
    pT: int,
    pH: int,
    pW: int,
    dilationT: int,
    dilationH: int,
    dilationW: int,
    itime: int,
    iheight: int,
    iwidth: int,
    otime: int,
    oheight: int,
    owidth: int,
    fn_name: str,
    check_input_size: bool = False,
) -> None: ...
def max_pool3d_backward_shape_check(
    input: Any,
    grad_output: Any,
    indices: Any,
    nslices: Any,
    kT: Any,
    kH: Any,
    kW: Any,
    dT: Any,
    dH: Any,
    dW: Any,
    pT: Any,
    pH: Any,
    pW: Any,
    dilationT: Any,
    dilationH: Any,
    dilationW: Any,
    itime: Any,
    iheight: Any,
    iwidth: Any,
    otime: Any,
    oheight: Any,
    owidth: Any,
    fn_name: Any,
) -> None: ...
def avg_pool3d_backward_shape_check(
    input: Tensor,
    grad_output: Tensor,
    nslices: int,
    kT: int,
    kH: int,
    kW: int,
    dT: int,
    dH: int,
    dW: int,
    pT: int,
    pH: int,
    pW: int,
    itime: int,
    iheight: int,
    iwidth: int,
    otime: int,
    oheight: int,
    owidth: int,
    fn_name: str,
) -> None: ...
def max_pool2d_checks_and_compute_shape(
    input: Any,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    ceil_mode: Any,
) -> tuple[Any, Any, Any]: ...
@register_meta(aten.max_pool2d_with_indices_backward)
@out_wrapper('grad_input')
def meta_max_pool2d_with_indices_backward(
    grad_output: Any,
    self: Any,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    ceil_mode: Any,
    indices: Any,
) -> Any: ...
@register_meta(aten.max_pool2d_with_indices.default)
def meta_max_pool2d_with_indices(
    input: Any,
    kernel_size: Any,
    stride: Any = (),
    padding: Any = (0,),
    dilation: Any = (1,),
    ceil_mode: Any = False,
) -> tuple[Any, Any]: ...
@register_meta(aten.fractional_max_pool2d.default)
def meta_fractional_max_pool2d(
    self: Any,
    kernel_size: Any,
    output_size: Any,
    random_samples: Any,
) -> tuple[Any, Any]: ...
@register_meta(aten.max_pool3d_with_indices)
@out_wrapper('out', 'indices')
def meta_max_pool3d_with_indices(
    input: Any,
    kernel_size: Any,
    stride: Any = (),
    padding: Any = (0,),
    dilation: Any = (1,),
    ceil_mode: Any = False,
) -> tuple[Any, Any]: ...
@register_meta(aten.max_pool3d_with_indices_backward)
@out_wrapper('grad_input')
def meta_max_pool3d_with_indices_backward(
    grad_output: Any,
    input: Any,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    ceil_mode: Any,
    indices: Any,
) -> Any: ...
def check_grid_sampler_common(input: Tensor, grid: Tensor) -> None: ...
class GridSamplerInterpolation(Enum):
    BILINEAR = 0
    NEAREST = 1
    BICUBIC = 2
def check_grid_sampler_2d(input: Tensor, grid: Tensor) -> None: ...
def check_grid_sampler_3d(input: Tensor, grid: Tensor, interpolation_mode: int) -> None: ...
@register_meta(aten._grid_sampler_2d_cpu_fallback)
@out_wrapper()
def _grid_sampler_2d_cpu_fallback_meta(
    input: Any,
    grid: Any,
    interpolation_mode: Any,
    padding_mode: Any,
    align_corners: Any,
) -> Any: ...
@register_meta(aten._grid_sampler_2d_cpu_fallback_backward)
def _grid_sampler_2d_cpu_fallback_backward_meta(
    grad_output: Any,
    input: Any,
    grid: Any,
    interpolation_mode: Any,
    padding_mode: Any,
    align_corners: Any,
) -> tuple[Tensor, Tensor]: ...
@register_meta(aten.grid_sampler_2d_backward.default)
def grid_sampler_2d_backward_meta(
    grad_output: Any,
    input: Any,
    grid: Any,
    interpolation_mode: Any,
    padding_mode: Any,
    align_corners: Any,
    output_mask: Any,
) -> tuple[Any, Tensor]: ...
@register_meta(aten.grid_sampler_3d)
@out_wrapper()
def grid_sampler_3d(
    input: Any,
    grid: Any,
    interpolation_mode: Any,
    padding_mode: Any,
    align_corners: Any,
) -> Any: ...
@register_meta(aten.grid_sampler_3d_backward)
@out_wrapper('grad_input', 'grad_grid')
def grid_sampler_3d_backward(
    grad_output: Any,
    input: Any,
    grid: Any,
    interpolation_mode: Any,
    padding_mode: Any,
    align_corners: Any,
    output_mask: Any,
) -> tuple[Any, Tensor]: ...
@register_meta([aten.full.default])
def full(size: Any, fill_value: Any, *args: Any, **kwargs: Any) -> Any: ...
@register_meta(aten.zeros_like.default)
def zeros_like(
    self: Any,
    dtype: Any = None,
    layout: Any = None,
    device: Any = None,
    pin_memory: Any = None,
    memory_format: Any = None,
) -> Any: ...
@register_meta([aten.ones.default, aten.ones.out])
@out_wrapper()
def meta_ones(
    size: Any,
    *,
    dtype: Any = None,
    layout: Any = None,
    device: Any = None,
    pin_memory: Any = None,
    requires_grad: Any = False,
) -> Any: ...
@register_meta([aten.zeros.default, aten.zeros.out])
@out_wrapper()
def meta_zeros(
    size: Any,
    *,
    dtype: Any = None,
    layout: Any = None,
    device: Any = None,
    pin_memory: Any = None,
    requires_grad: Any = False,
) -> Any: ...
@register_meta(aten.select_scatter.default)
def meta_select_scatter(self: Any, src: Any, dim: Any, index: Any) -> Any: ...
@register_meta(aten.slice_scatter.default)
def meta_slice_scatter(
    self: Any,
    src: Any,
    dim: Any = 0,
    start: Any = None,
    end: Any = None,
    step: Any = 1,
) -> Any: ...
@register_meta(aten.diagonal_scatter.default)
def meta_diagonal_scatter(
    self: Any,
    src: Any,
    offset: Any = 0,
    dim1: Any = 0,
    dim2: Any = 1,
) -> Any: ...
def _scatter_meta_output(self: Any) -> Any: ...
def maybe_wrap_dim(dim: int, dim_post_expr: int, wrap_scalar: bool = True) -> Any: ...
def ensure_nonempty_size(t: Any, dim: Any) -> Any: ...
def gather_shape_check(self: Any, dim: Any, index: Any) -> None: ...
@register_meta(aten.gather.default)
def meta_gather(self: Any, dim: Any, index: Any, sparse_grad: Any = False) -> Any: ...
def get_operator_enum(reduce_: Any, use_new_options: Any = False) -> Any: ...
def scatter_gather_dtype_check(
    method_name: Any,
    self: Any,
    index: Any,
    src_opt: Any = None,
) -> None: ...
def ensure_nonempty_dim(dim: Any) -> Any: ...
def scatter_shape_check(self: Any, dim: Any, index: Any, src_opt: Any = None) -> None: ...
def scatter_meta_impl(
    self: Any,
    dim: Any,
    index: Any,
    src: Any = None,
    reduce_: Any = None,
    use_new_options: Any = False,
) -> None: ...
@register_meta(aten.scatter_add.default)
def meta_scatter_add(self: Any, dim: Any, index: Any, src: Any) -> Any: ...
@register_meta(aten.scatter_add_)
def meta_scatter_add_(self: Any, dim: Any, index: Any, src: Any) -> Any: ...
@register_meta([aten.scatter.src, aten.scatter.value, aten.scatter.reduce, aten.scatter.value_reduce])
@out_wrapper()
def meta_scatter(self: Any, dim: Any, index: Any, src_or_value: Any, reduce: Any = None) -> Any: ...
@register_meta([aten.scatter_.src, aten.scatter_.value, aten.scatter_.reduce, aten.scatter_.value_reduce])
def meta_scatter_(
    self: Any,
    dim: Any,
    index: Any,
    src_or_value: Any,
    reduce: Any = None,
) -> Any: ...
@register_meta([aten._scaled_dot_product_flash_attention.default])
def meta__scaled_dot_product_flash_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    return_debug_mask: bool = False,
    scale: float | None = None,
) -> tuple[Tensor, Any, Any, Any, Any, Any, Any, Any, Any]: ...
@register_meta([aten._scaled_dot_product_flash_attention.quantized])
def meta__scaled_dot_product_flash_attention_quantized(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    q_descale: Tensor | None,
    k_descale: Tensor | None,
    v_descale: Tensor | None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    return_debug_mask: bool = False,
    scale: float | None = None,
) -> Any: ...
def alloc_with_matching_layout(query: Tensor, res_shape: tuple[int, ...]) -> Any: ...
@register_meta([aten._scaled_dot_product_cudnn_attention])
def meta__scaled_dot_product_cudnn_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_bias: Tensor | None,
    compute_log_sumexp: bool,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    return_debug_mask: bool = False,
    scale: float | None = None,
) -> tuple[Any, Any, Any, Any, Any, Any, Any, Any, Any]: ...
@register_meta([aten._scaled_dot_product_fused_attention_overrideable])
def meta__scaled_dot_product_fused_attention_overrideable(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_bias: Tensor | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    return_debug_mask: bool = False,
    scale: float | None = None,
) -> tuple[Any, Any, Any, Any, Any, Any, Any, Any, Any]: ...
@register_meta(aten._scaled_dot_product_fused_attention_overrideable_backward)
def meta__scaled_dot_product_fused_attention_overrideable_backward(
    grad_out: Tensor,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_bias: Tensor,
    grad_input_mask: list[bool],
    out: Tensor,
    logsumexp: Tensor,
    cum_seq_q: Tensor,
    cum_seq_k: Tensor,
    max_q: int,
    max_k: int,
    dropout_p: float,
    is_causal: bool,
    philox_seed: Tensor,
    philox_offset: Tensor,
    *,
    scale: float | None = None,
) -> tuple[Tensor, Tensor, Tensor, Any]: ...
@register_meta([aten._scaled_dot_product_flash_attention_backward])
def meta__scaled_dot_product_flash_backward(
    grad_out: Tensor,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    out: Tensor,
    logsumexp: Tensor,
    cum_seq_q: Tensor,
    cum_seq_k: Tensor,
    max_q: int,
    max_k: int,
    dropout_p: float,
    is_causal: bool,
    philox_seed: Tensor,
    philox_offset: Tensor,
    scale: float | None = None,
) -> tuple[Tensor, Tensor, Tensor]: ...
@register_meta([aten._scaled_dot_product_flash_attention_for_cpu])
def meta__scaled_dot_product_flash_attention_for_cpu(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    attn_mask: Tensor | None = None,
    scale: float | None = None,
) -> tuple[Tensor, Any]: ...
@register_meta([aten._scaled_dot_product_flash_attention_for_cpu_backward])
def meta__scaled_dot_product_flash_attention_for_cpu_backward(
    grad_out: Tensor,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    out: Tensor,
    logsumexp: Tensor,
    dropout_p: float,
    is_causal: bool,
    attn_mask: Tensor | None = None,
    scale: float | None = None,
) -> tuple[Tensor, Tensor, Tensor]: ...
@register_meta([aten._scaled_dot_product_attention_math_for_mps])
def meta__scaled_dot_product_attention_math_for_mps(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_mask: Tensor | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    dropout_mask: Tensor | None = None,
    scale: float | None = None,
    enable_gqa: bool = False,
) -> tuple[Tensor, Tensor]: ...
@register_meta([aten._scaled_dot_product_efficient_attention])
def meta__scaled_dot_product_efficient_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_bias: Tensor | None,
    compute_log_sumexp: bool,
    dropout_p: Any = 0.0,
    is_causal: bool = False,
    scale: float | None = None,
) -> tuple[Any, Any, Any, Any]: ...
@register_meta([aten._scaled_dot_product_efficient_attention_backward])
def meta__scaled_dot_product_efficient_backward(
    grad_out: Tensor,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_bias: Tensor | None,
    out: Tensor,
    logsumexp: Tensor,
    philox_seed: Tensor,
    philox_offset: Tensor,
    dropout_p: float,
    grad_input_mask: list[bool],
    is_causal: bool = False,
    scale: float | None = None,
) -> tuple[Tensor, Tensor, Tensor, Any]: ...
@register_meta([aten._scaled_dot_product_cudnn_attention_backward])
def meta__scaled_dot_product_cudnn_backward(
    grad_out: Tensor,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    out: Tensor,
    logsumexp: Tensor,
    philox_seed: Tensor,
    philox_offset: Tensor,
    attn_bias: Tensor,
    cum_seq_q: Tensor,
    cum_seq_k: Tensor,
    max_q: int,
    max_k: int,
    dropout_p: float,
    is_causal: bool,
    scale: float | None = None,
) -> tuple[Tensor, Tensor, Tensor]: ...
@register_meta([aten._flash_attention_forward.default])
def meta__flash_attention_forward(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    cum_seq_q: Tensor | None,
    cum_seq_k: Tensor | None,
    max_q: int,
    max_k: int,
    dropout_p: float,
    is_causal: bool,
    return_debug_mask: bool,
    scale: float | None = None,
    window_size_left: int | None = None,
    window_size_right: int | None = None,
    seqused_k: Tensor | None = None,
    alibi_slopes: Tensor | None = None,
    block_table: Tensor | None = None,
    num_splits: int | None = None,
) -> tuple[Tensor, Any, Any, Any, Any]: ...
@register_meta([aten._flash_attention_forward_no_dropout_inplace.default])
def meta__flash_attention_forward_no_dropout_inplace(
    out: Tensor,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    cum_seq_q: Tensor | None,
    cum_seq_k: Tensor | None,
    max_q: int,
    max_k: int,
    dropout_p: float,
    is_causal: bool,
    return_debug_mask: bool,
    scale: float | None = None,
    window_size_left: int | None = None,
    window_size_right: int | None = None,
    seqused_k: Tensor | None = None,
    alibi_slopes: Tensor | None = None,
    block_table: Tensor | None = None,
    num_splits: int | None = None,
) -> Any: ...
@register_meta([aten._flash_attention_forward.quantized])
def meta__flash_attention_forward_quantized(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    cum_seq_q: Tensor | None,
    cum_seq_k: Tensor | None,
    max_q: int,
    max_k: int,
    dropout_p: float,
    is_causal: bool,
    return_debug_mask: bool,
    q_descale: Tensor | None,
    k_descale: Tensor | None,
    v_descale: Tensor | None,
    scale: float | None = None,
    window_size_left: int | None = None,
    window_size_right: int | None = None,
    seqused_k: Tensor | None = None,
    alibi_slopes: Tensor | None = None,
) -> Any: ...
@register_meta([aten._flash_attention_backward])
def meta__flash_attention_backward(
    grad_out: Tensor,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    out: Tensor,
    logsumexp: Tensor,
    cum_seq_q: Tensor,
    cum_seq_k: Tensor,
    max_q: int,
    max_k: int,
    dropout_p: float,
    is_causal: bool,
    philox_seed: Tensor,
    philox_offset: Tensor,
    scale: float | None = None,
    window_size_left: int | None = None,
    window_size_right: int | None = None,
) -> tuple[Tensor, Tensor, Tensor]: ...
@register_meta([aten._efficient_attention_forward])
def meta__efficient_attention_forward(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    bias: Tensor | None,
    cu_seqlens_q: Tensor | None,
    cu_seqlens_k: Tensor | None,
    max_seqlen_q: int | None,
    max_seqlen_k: int | None,
    dropout_p: float,
    custom_mask_type: int,
    compute_log_sumexp: bool = False,
    scale: float | None = None,
    causal_diagonal: Tensor | None = None,
    seqlen_k: Tensor | None = None,
    window_size: int | None = None,
) -> tuple[Any, Any, Any, Any, Any, Any]: ...
@register_meta([aten._efficient_attention_backward])
def meta__efficient_attention_backward(
    grad_out: Tensor,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    bias: Tensor | None,
    cu_seqlens_q: Tensor | None,
    cu_seqlens_k: Tensor | None,
    max_seqlen_q: torch.SymInt,
    max_seqlen_k: torch.SymInt,
    logsumexp: Tensor,
    dropout_p: float,
    philox_seed: Tensor,
    philox_offset: Tensor,
    custom_mask_type: int,
    bias_requires_grad: bool,
    scale: float | None = None,
    num_splits_key: int | None = None,
    shared_storage_dqdkdv: bool = False,
) -> tuple[Any, Any, Any, Any]: ...
def _check_scaled_mm_sizes(
    self: torch.Tensor,
    mat2: torch.Tensor,
    scale_a: torch.Tensor,
    scale_b: torch.Tensor,
    bias: torch.Tensor | None = None,
    scale_result: torch.Tensor | None = None,
    out_dtype: torch.dtype | None = None,
    use_fast_accum: bool = False,
) -> Any: ...
@register_meta([aten._scaled_mm.default])
def meta_scaled_mm(
    self: torch.Tensor,
    mat2: torch.Tensor,
    scale_a: torch.Tensor,
    scale_b: torch.Tensor,
    bias: torch.Tensor | None = None,
    scale_result: torch.Tensor | None = None,
    out_dtype: torch.dtype | None = None,
    use_fast_accum: bool = False,
) -> Any: ...
@register_meta([aten._scaled_mm_v2.default])
def meta_scaled_mm_v2(
    self: torch.Tensor,
    mat2: torch.Tensor,
    scale_a: list[torch.Tensor],
    scale_recipe_a: list[int],
    swizzle_a: list[int],
    scale_b: list[torch.Tensor],
    scale_recipe_b: list[int],
    swizzle_b: list[int],
    bias: torch.Tensor | None = None,
    out_dtype: torch.dtype | None = None,
    contraction_dim: list[int] | None = None,
    use_fast_accum: bool = False,
) -> Any: ...
@register_meta([aten.scatter_reduce.two, aten.scatter_reduce.two_out])
@out_wrapper()
def meta_scatter_reduce_two(
    self: Any,
    dim: Any,
    index: Any,
    src: Any,
    reduce: Any,
    include_self: Any = True,
) -> Any: ...
@register_meta(aten.scatter_reduce_.two)
def meta_scatter_reduce__two(
    self: Any,
    dim: Any,
    index: Any,
    src: Any,
    reduce: Any,
    include_self: Any = True,
) -> Any: ...
@register_meta([aten.multinomial.default, aten.multinomial.out])
@out_wrapper()
def meta_multinomial(
    input: Any,
    num_samples: Any,
    replacement: Any = False,
    *,
    generator: Any = None,
) -> Any: ...
def multiply_integers(vs: Any) -> Any: ...
def upsample_common_check(input_size: Any, output_size: Any, num_spatial_dims: Any) -> Any: ...
@register_meta([aten.upsample_nearest1d.default, aten._upsample_nearest_exact1d.default])
def upsample_nearest1d(input: Any, output_size: Any, scales: Any = None) -> Any: ...
@register_meta([aten.upsample_nearest2d.default, aten._upsample_nearest_exact2d.default])
def upsample_nearest2d(
    input: Any,
    output_size: Any,
    scales_h: Any = None,
    scales_w: Any = None,
) -> Any: ...
@register_meta([aten.upsample_nearest2d_backward.default, aten._upsample_nearest_exact2d_backward.default])
def upsample_nearest2d_backward(
    grad_output: Tensor,
    output_size: Sequence[int | torch.SymInt],
    input_size: Sequence[int | torch.SymInt],
    scales_h: float | None = None,
    scales_w: float | None = None,
) -> Any: ...
@register_meta([aten.upsample_nearest3d.default, aten._upsample_nearest_exact3d.default])
def upsample_nearest3d(
    input: Any,
    output_size: Any,
    scales_d: Any = None,
    scales_h: Any = None,
    scales_w: Any = None,
) -> Any: ...
@register_meta([aten.sort.default, aten.sort.stable, aten.sort.values, aten.sort.values_stable])
def meta_sort(
    self: Any,
    stable: Any = None,
    dim: Any = -1,
    descending: Any = False,
    values: Any = None,
    indices: Any = None,
) -> tuple[Any, Any]: ...
def rnn_cell_checkSizes(
    input_gates: Any,
    hidden_gates: Any,
    input_bias: Any,
    hidden_bias: Any,
    factor: Any,
    prev_hidden: Any,
) -> None: ...
@register_meta(aten._thnn_fused_lstm_cell.default)
def _thnn_fused_lstm_cell_meta(
    input_gates: Any,
    hidden_gates: Any,
    cx: Any,
    input_bias: Any = None,
    hidden_bias: Any = None,
) -> tuple[Tensor, Tensor, Tensor]: ...
@register_meta(aten._cudnn_rnn.default)
def _cudnn_rnn(
    input: Any,
    weight: Any,
    weight_stride0: Any,
    weight_buf: Any,
    hx: Any,
    cx: Any,
    mode: Any,
    hidden_size: Any,
    proj_size: Any,
    num_layers: Any,
    batch_first: Any,
    dropout: Any,
    train: Any,
    bidirectional: Any,
    batch_sizes: Any,
    dropout_state: Any,
) -> tuple[Any, Any, Any, Any, Any]: ...
@register_meta(aten.miopen_rnn.default)
def miopen_rnn(
    input: Any,
    weight: Any,
    weight_stride0: Any,
    hx: Any,
    cx: Any,
    mode: Any,
    hidden_size: Any,
    num_layers: Any,
    batch_first: Any,
    dropout: Any,
    train: Any,
    bidirectional: Any,
    batch_sizes: Any,
    dropout_state: Any,
) -> Any: ...
@register_meta(aten.mkldnn_rnn_layer.default)
def mkldnn_rnn_layer(
    input: Any,
    w0: Any,
    w1: Any,
    w2: Any,
    w3: Any,
    hx_: Any,
    cx_: Any,
    reverse: Any,
    batch_sizes: Any,
    mode: Any,
    hidden_size: Any,
    num_layers: Any,
    has_biases: Any,
    bidirectional: Any,
    batch_first: Any,
    train: Any,
) -> tuple[Any, Any, Any, Any]: ...
def zero_numel_check_dims(self: Any, dim: Any, fn_name: Any) -> None: ...
def check_argmax_argmin(name: Any, self: Any, dim: Any) -> None: ...
@register_meta([aten.argmax.default, aten.argmin.default])
def argmax_argmin_meta(self: Any, dim: Any = None, keepdim: Any = False) -> Any: ...
@register_meta(aten.scalar_tensor.default)
def scalar_tensor(
    s: Any,
    dtype: Any = None,
    layout: Any = None,
    device: Any = None,
    pin_memory: Any = None,
) -> Any: ...
@register_meta(aten.topk.default)
def topk_meta(
    self: Any,
    k: Any,
    dim: Any = -1,
    largest: Any = True,
    sorted: Any = True,
) -> tuple[Any, Any]: ...
@register_meta(aten._segment_reduce_backward)
@out_wrapper()
def meta__segment_reduce_backward(
    grad: Any,
    output: Any,
    data: Any,
    reduce: Any,
    lengths: Any = None,
    offsets: Any = None,
    axis: Any = 0,
    initial: Any = None,
) -> Tensor: ...
@register_meta([aten.kthvalue.default, aten.kthvalue.values])
@out_wrapper('values', 'indices')
def kthvalue_meta(self: Any, k: Any, dim: Any = -1, keepdim: Any = False) -> tuple[Any, Any]: ...
legacy_contiguous_memory_format: memory_format
def checkLSTMBackwardSizes(
    grad_hy: Any,
    grad_cy: Any,
    cx: Any,
    cy: Any,
    workspace: Any,
) -> None: ...
@register_meta(aten._thnn_fused_lstm_cell_backward_impl.default)
def _thnn_fused_lstm_cell_backward_impl(
    grad_hy: Any,
    grad_cy: Any,
    cx: Any,
    cy: Any,
    workspace: Any,
    has_bias: Any,
) -> Any: ...
@register_meta(aten.linear_backward.default)
def linear_backward(
    input_: Any,
    grad_output_: Any,
    weight_: Any,
    output_mask: Any,
) -> tuple[Any, Any, Any]: ...
@register_meta(aten.pixel_shuffle.default)
def meta_pixel_shuffle(self: Any, upscale_factor: Any) -> Tensor: ...
@register_meta(aten.mkldnn_rnn_layer_backward.default)
def mkldnn_rnn_layer_backward(
    input: Any,
    weight0: Any,
    weight1: Any,
    weight2: Any,
    weight3: Any,
    hx_: Any,
    cx_tmp: Any,
    output: Any,
    hy_: Any,
    cy_: Any,
    grad_output_r_opt: Any,
    grad_hy_r_opt: Any,
    grad_cy_r_opt: Any,
    reverse: Any,
    mode: Any,
    hidden_size: Any,
    num_layers: Any,
    has_biases: Any,
    train: Any,
    bidirectional: Any,
    batch_sizes: Any,
    batch_first: Any,
    workspace: Any,
) -> tuple[Any, Any, Any, Any, Any, Any, Any]: ...
@register_meta([aten.bucketize.Tensor, aten.bucketize.Tensor_out])
@out_wrapper()
def meta_bucketize(
    self: Any,
    boundaries: Any,
    *,
    out_int32: Any = False,
    right: Any = False,
) -> Tensor: ...
@register_meta([aten.bucketize.Scalar, aten.bucketize.Scalar_out])
def meta_bucketize_scalar(
    self: NumberType,
    boundaries: Tensor,
    *,
    out_int32: bool = False,
    right: bool = False,
) -> Any: ...
@register_meta([aten.histc])
@out_wrapper()
def meta_histc(input: Any, bins: Any = 100, min: Any = 0, max: Any = 0) -> Any: ...
@register_meta([aten._upsample_bilinear2d_aa.default, aten._upsample_bicubic2d_aa.default, aten._upsample_lanczos2d_aa.default])
def meta_upsample_bimode2d_aa(
    input: Any,
    output_size: Any,
    align_corners: Any,
    scales_h: Any = None,
    scales_w: Any = None,
) -> Any: ...
@register_meta([aten._upsample_bilinear2d_aa_backward.default, aten._upsample_lanczos2d_aa_backward.default])
def meta_upsample_bimode2d_aa_backward(
    grad_output: Any,
    output_size: Any,
    input_size: Any,
    align_corners: Any,
    scales_h: Any = None,
    scales_w: Any = None,
) -> Any: ...
@register_meta(aten._amp_foreach_non_finite_check_and_unscale_.default)
def _amp_foreach_non_finite_check_and_unscale_(
    self: Any,
    found_inf: Any,
    inv_scale: Any,
) -> None: ...
@register_meta([aten.nan_to_num.default, aten.nan_to_num.out])
@out_wrapper()
def nan_to_num(self: Any, nan: Any = None, posinf: Any = None, neginf: Any = None) -> Tensor: ...
@register_meta(torch.ops.aten.transpose_)
def transpose_(self: Any, dim0: Any, dim1: Any) -> Any: ...
@register_meta(torch.ops.aten.t_)
def t_(self: Any) -> Any: ...
@register_meta(aten.searchsorted)
@out_wrapper()
def meta_searchsorted(
    sorted_sequence: Any,
    self: Any,
    *,
    out_int32: Any = False,
    right: Any = False,
    side: Any = None,
    sorter: Any = None,
) -> Any: ...
def _check_for_unsupported_isin_dtype(dtype: Any) -> None: ...
@register_meta(aten.embedding_dense_backward)
def meta_embedding_dense_backward(
    grad_output: Any,
    indices: Any,
    num_weights: Any,
    padding_idx: Any,
    scale_grad_by_freq: Any,
) -> Any: ...
@register_meta(aten._embedding_bag_backward)
def meta_embedding_bag_backward(
    grad: Any,
    indices: Any,
    offsets: Any,
    offset2bag: Any,
    bag_size: Any,
    maximum_indices: Any,
    num_weights: Any,
    scale_grad_by_freq: Any,
    mode: Any,
    sparse: Any,
    per_sample_weights: Any,
    padding_idx: Any = -1,
) -> Any: ...
@register_meta(aten._embedding_bag_dense_backward)
def meta_embedding_bag_dense_backward(
    grad: Any,
    indices: Any,
    offset2bag: Any,
    bag_size: Any,
    maximum_indices: Any,
    num_weights: Any,
    scale_grad_by_freq: Any,
    mode: Any,
    per_sample_weights: Any,
    padding_idx: Any = -1,
) -> Any: ...
@register_meta(aten._embedding_bag_per_sample_weights_backward)
def meta_embedding_bag_per_sample_weights_backward(
    grad: Any,
    weight: Any,
    indices: Any,
    offsets: Any,
    offset2bag: Any,
    mode: Any,
    padding_idx: Any = -1,
) -> Any: ...
@register_meta(aten.isin)
@out_wrapper()
def meta_isin(
    elements: Any,
    test_elements: Any,
    *,
    assume_unique: Any = False,
    invert: Any = False,
) -> Tensor: ...
@register_meta(aten.polygamma)
@out_wrapper()
def meta_polygamma(n: int, self: Tensor) -> Tensor: ...
@register_meta(aten._local_scalar_dense)
def meta_local_scalar_dense(self: Tensor) -> Any: ...
@register_meta(aten.silu)
@out_wrapper(exact_dtype=True)
def silu(self: Tensor) -> Tensor: ...
@register_meta(aten.sigmoid)
@out_wrapper()
def sigmoid(self: Tensor) -> Tensor: ...
def _create_grouped_mm_output_tensor(mat1: Any, mat2: Any, offs: Any, out_dtype: Any) -> Any: ...
def _meta_grouped_mm_common(
    mat_a: Tensor,
    mat_b: Tensor,
    scale_a: torch.Tensor | None,
    scale_b: torch.Tensor | None,
    offs: Tensor | None = None,
    bias: Tensor | None = None,
    scale_result: torch.Tensor | None = None,
    out_dtype: torch.dtype | None = None,
    use_fast_accum: bool = False,
) -> Any: ...
def _grouped_mm_fp16_cublaslt_supported(
    mat_a: Tensor,
    mat_b: Tensor,
    offs: Tensor | None,
) -> bool: ...
@register_meta(aten._grouped_mm)
@out_wrapper()
def meta_grouped_mm(
    mat_a: Tensor,
    mat_b: Tensor,
    offs: Tensor | None = None,
    bias: Tensor | None = None,
    out_dtype: torch.dtype | None = None,
) -> Tensor: ...
@register_meta([aten._scaled_grouped_mm])
def meta_scaled_grouped_mm(
    mat_a: torch.Tensor,
    mat_b: torch.Tensor,
    scale_a: torch.Tensor,
    scale_b: torch.Tensor,
    offs: torch.Tensor | None = None,
    bias: torch.Tensor | None = None,
    scale_result: torch.Tensor | None = None,
    out_dtype: torch.dtype | None = None,
    use_fast_accum: bool = False,
) -> Any: ...
@register_meta([aten._scaled_grouped_mm_v2.default])
def meta_scaled_grouped_mm_v2(
    mat_a: torch.Tensor,
    mat_b: torch.Tensor,
    scale_a: list[torch.Tensor],
    scale_recipe_a: list[int],
    swizzle_a: list[int],
    scale_b: list[torch.Tensor],
    scale_recipe_b: list[int],
    swizzle_b: list[int],
    offs: torch.Tensor | None = None,
    bias: torch.Tensor | None = None,
    out_dtype: torch.dtype | None = None,
    contraction_dim: list[int] | None = None,
    use_fast_accum: bool = False,
) -> Any: ...
@register_meta(aten._foreach_norm.Scalar)
def meta_foreach_norm(tensors: Any, ord: Any = 2, dtype: Any = None) -> list[Any]: ...
@register_meta(aten._softmax)
@out_wrapper()
def softmax(x: Tensor, dim: int, half_to_float: bool) -> Tensor: ...
@register_meta(aten.constant_pad_nd)
@out_wrapper()
def _constant_pad_nd_meta(input: Any, pad: Any, value: Any = 0) -> Any: ...
@register_meta(aten.embedding)
@out_wrapper()
def embedding(
    weight: Tensor,
    indices: Tensor,
    padding_idx: int = -1,
    scale_grad_by_freq: bool = False,
    sparse: bool = False,
) -> Tensor: ...
@register_meta(aten._jagged_to_padded_dense_forward.default)
def meta__jagged_to_padded_dense_forward(
    values: Tensor,
    offsets: list[Tensor],
    max_lengths: list[int],
    padding_value: float = 0.0,
) -> Any: ...
def _create_unary_float_meta_func(func: Any): ...
@register_meta(aten._native_multi_head_attention.default)
def native_multi_head_attention_fake(
    query: Any,
    key: Any,
    value: Any,
    embed_dim: Any,
    num_head: Any,
    qkv_weight: Any,
    qkv_bias: Any,
    proj_weight: Any,
    proj_bias: Any,
    mask: Any = None,
    need_weights: Any = True,
    average_attn_weights: Any = True,
    mask_type: Any = None,
) -> tuple[Any, Any]: ...
def _create_binary_float_meta_func(func: Any): ...
def _register_inplace_meta(fn: Any): ...
@register_meta(aten.lerp)
@out_wrapper()
def lerp(start: Any, end: Any, weight: Any) -> FakeTensor: ...
@register_meta(aten.addcmul)
@out_wrapper()
def addcmul(input: Any, tensor1: Any, tensor2: Any, *, value: Any = 1) -> FakeTensor: ...
@register_meta(aten.addcdiv)
@out_wrapper()
def addcdiv(input: Any, tensor1: Any, tensor2: Any, *, value: Any = 1) -> FakeTensor: ...
lerp_: Any
addcmul_: Any
addcdiv_: Any
import torch._refs
import torch._refs.nn.functional
import torch._refs.special
def activate_meta() -> None: ...
MODE_SUM: int
MODE_MEAN: int
MODE_MAX: int
