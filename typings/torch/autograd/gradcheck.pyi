# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.types import _bool
from typing import Any
from collections.abc import Callable, Iterable
from typing_extensions import deprecated
import torch
import torch.testing
from torch.types import _TensorOrOptionalTensors, _TensorOrTensors
class GradcheckError(RuntimeError): ...
def _is_sparse_compressed_tensor(obj: torch.Tensor) -> bool: ...
def _is_sparse_any_tensor(obj: torch.Tensor) -> bool: ...
def _is_float_or_complex_tensor(obj: Any) -> Any: ...
def _allocate_jacobians_with_inputs(
    input_tensors: tuple[Any, ...],
    numel_output: Any,
) -> tuple[torch.Tensor, ...]: ...
def _allocate_jacobians_with_outputs(
    output_tensors: tuple[Any, ...],
    numel_input: Any,
    dtype: Any = None,
    device: Any = None,
) -> tuple[torch.Tensor, ...]: ...
def _iter_tensors(
    x: torch.Tensor | Iterable[torch.Tensor],
    only_requiring_grad: bool = False,
) -> Iterable[torch.Tensor]: ...
def _densify(x: Any) -> Any: ...
def _iter_tensor(x_tensor: Any) -> Any: ...
def _get_numerical_jacobian(
    fn: Any,
    inputs: Any,
    outputs: Any = None,
    target: Any = None,
    eps: Any = 0.001,
    is_forward_ad: Any = False,
) -> list[tuple[torch.Tensor, ...]]: ...
@deprecated("`get_numerical_jacobian` was part of PyTorch's private API and not meant to be exposed. We are deprecating it and it will be removed in a future version of PyTorch. If you have a specific use for this or feature request for this to be a stable API, please file us an issue at https://github.com/pytorch/pytorch/issues/new")
def get_numerical_jacobian(
    fn: Any,
    inputs: Any,
    target: Any = None,
    eps: Any = 0.001,
    grad_out: Any = 1.0,
) -> Any: ...
def _compute_numerical_gradient(
    fn: Any,
    entry: Any,
    v: Any,
    norm_v: Any,
    nbhd_checks_fn: Any,
) -> Any: ...
def _compute_numerical_jvps_wrt_specific_input(
    jvp_fn: Any,
    delta: Any,
    input_is_complex: Any,
    is_forward_ad: Any = False,
) -> list[torch.Tensor]: ...
def _combine_jacobian_cols(
    jacobians_cols: dict[int, list[torch.Tensor]],
    outputs: Any,
    input: Any,
    numel: Any,
) -> tuple[torch.Tensor, ...]: ...
def _prepare_input(
    input: torch.Tensor,
    maybe_perturbed_input: torch.Tensor | None,
    fast_mode: Any = False,
) -> torch.Tensor: ...
def _check_outputs_same_dtype_and_shape(
    output1: Any,
    output2: Any,
    eps: Any,
    idx: Any = None,
) -> None: ...
def get_numerical_jacobian_wrt_specific_input(
    fn: Any,
    input_idx: Any,
    inputs: Any,
    outputs: Any,
    eps: Any,
    input: Any = None,
    is_forward_ad: Any = False,
) -> tuple[torch.Tensor, ...]: ...
def _get_analytical_jacobian_forward_ad(
    fn: Any,
    inputs: Any,
    outputs: Any,
    *,
    check_grad_dtypes: Any = False,
    all_u: Any = None,
) -> tuple[tuple[torch.Tensor, ...], ...]: ...
def _get_input_to_perturb(input: Any) -> Any: ...
def _with_prepare_inputs(
    fn: Any,
    inputs: Any,
    input_idx: Any,
    input_to_perturb: Any,
    fast_mode: Any = False,
): ...
def _get_numerical_jvp_fn(
    wrapped_fn: Any,
    input_to_perturb: Any,
    eps: Any,
    nbhd_checks_fn: Any,
): ...
def _reshape_tensor_or_tuple(u: Any, shape: Any) -> Any: ...
def _mul_tensor_or_tuple(u: Any, k: Any) -> Any: ...
def _get_numerical_jvp_wrt_specific_input(
    fn: Any,
    input_idx: Any,
    inputs: Any,
    u: Any,
    eps: Any,
    is_forward_ad: Any = False,
) -> list[torch.Tensor]: ...
def _get_numerical_vJu(
    fn: Any,
    inputs: Any,
    inp_indices: Any,
    func_out: Any,
    all_u: Any,
    all_v: Any,
    eps: Any,
    is_forward_ad: Any,
) -> Any: ...
def _check_jacobians_equal(j1: Any, j2: Any, atol: Any) -> bool: ...
def _stack_and_check_tensors(
    list_of_list_of_tensors: Any,
    inputs: Any,
    numel_outputs: Any,
) -> tuple[tuple[torch.Tensor, ...], bool, bool]: ...
FAILED_NONDET_MSG: str
def _check_analytical_jacobian_attributes(
    inputs: Any,
    output: Any,
    nondet_tol: Any,
    check_grad_dtypes: Any,
    fast_mode: Any = False,
    v: Any = None,
) -> tuple[torch.Tensor, ...]: ...
def _get_analytical_vJu_backward_mode(
    inputs: Any,
    outputs: Any,
    nondet_tol: Any,
    check_grad_dtypes: Any,
    all_v: Any,
    all_u: Any,
) -> Any: ...
@deprecated("`get_analytical_jacobian` was part of PyTorch's private API and not meant to be exposed. We are deprecating it and it will be removed in a future version of PyTorch. If you have a specific use for this or feature request for this to be a stable API, please file us an issue at https://github.com/pytorch/pytorch/issues/new")
def get_analytical_jacobian(
    inputs: Any,
    output: Any,
    nondet_tol: Any = 0.0,
    grad_out: Any = 1.0,
) -> tuple[Any, bool, Any, Any]: ...
def _get_analytical_jacobian(inputs: Any, outputs: Any, input_idx: Any, output_idx: Any) -> Any: ...
def _compute_analytical_jacobian_rows(
    vjp_fn: Any,
    sample_output: Any,
) -> list[list[torch.Tensor | None]]: ...
def _get_analytical_vjps_wrt_specific_output(
    vjp_fn: Any,
    sample_output: Any,
    v: Any,
) -> list[list[torch.Tensor | None]]: ...
def _check_inputs(tupled_inputs: Any) -> bool: ...
def _check_outputs(outputs: Any) -> None: ...
def _check_no_differentiable_outputs(
    func: Any,
    inputs: Any,
    func_out: Any,
    eps: Any,
    *,
    is_forward_ad: Any,
) -> bool: ...
def _check_no_differentiable_outputs_fast(
    func: Any,
    func_out: Any,
    all_inputs: Any,
    inputs_indices: Any,
    all_u: Any,
    eps: Any,
    nondet_tol: Any,
) -> bool: ...
FAILED_BATCHED_GRAD_MSG: str
FAILED_BATCHED_GRAD_MSG_FWD_AD: str
def _get_failed_batched_grad_test_msg(
    output_idx: Any,
    input_idx: Any,
    res: Any,
    exp: Any,
    is_forward_ad: Any = False,
) -> Any: ...
def _test_batched_grad_forward_ad(func: Any, inputs: Any) -> bool: ...
def _test_batched_grad(input: Any, output: Any, output_idx: Any) -> bool: ...
def _test_backward_mul_by_grad_output(outputs: Any, inputs: Any, masked: Any) -> bool: ...
def _test_undefined_forward_mode(func: Any, outputs: Any, inputs: Any) -> bool: ...
def _test_undefined_backward_mode(func: Any, outputs: Any, inputs: Any) -> bool: ...
def _as_tuple(x: Any) -> Any: ...
def _differentiable_outputs(x: Any) -> Any: ...
def _get_notallclose_msg(
    analytical: Any,
    numerical: Any,
    output_idx: Any,
    input_idx: Any,
    complex_indices: Any,
    test_imag: Any = False,
    is_forward_ad: Any = False,
) -> str: ...
def _transpose(matrix_of_tensors: Any) -> Any: ...
def _real_and_imag_output(fn: Any) -> tuple[Any, Any]: ...
def _real_and_imag_input(
    fn: Any,
    complex_inp_indices: Any,
    tupled_inputs: Any,
) -> tuple[Any, Any]: ...
def _gradcheck_real_imag(
    gradcheck_fn: Any,
    func: Any,
    func_out: Any,
    tupled_inputs: Any,
    outputs: Any,
    eps: Any,
    rtol: Any,
    atol: Any,
    check_grad_dtypes: Any,
    check_forward_ad: Any,
    check_backward_ad: Any,
    nondet_tol: Any,
    check_undefined_grad: Any,
) -> None: ...
def _slow_gradcheck(
    func: Any,
    func_out: Any,
    tupled_inputs: Any,
    outputs: Any,
    eps: Any,
    rtol: Any,
    atol: Any,
    check_grad_dtypes: Any,
    nondet_tol: Any,
    *,
    use_forward_ad: Any = False,
    complex_indices: Any = None,
    test_imag: Any = False,
    masked: Any = False,
) -> bool: ...
def _dot_with_type_promotion(u: Any, v: Any) -> Any: ...
def _allclose_with_type_promotion(a: Any, b: Any, rtol: Any, atol: Any) -> _bool: ...
def _to_real_dtype(dtype: Any) -> Any: ...
def _vec_from_tensor(x: Any, generator: Any, downcast_complex: Any = False) -> Any: ...
def _get_inp_tensors(tupled_inputs: Any) -> tuple[list[Any], list[Any]]: ...
def _adjusted_atol(atol: Any, u: Any, v: Any) -> Any: ...
FAST_FAIL_SLOW_OK_MSG: str
def _run_slow_mode_and_get_error(
    func: Any,
    tupled_inputs: Any,
    outputs: Any,
    input_idx: Any,
    output_idx: Any,
    rtol: Any,
    atol: Any,
    eps: Any,
    is_forward_ad: Any,
) -> Any: ...
def _to_flat_dense_if_sparse(tensor: Any) -> Any: ...
def _make_vectors(
    inp_tensors: Any,
    outputs: Any,
    *,
    use_forward_ad: Any,
) -> tuple[Any, list[Any], list[Any]]: ...
def _check_analytical_numerical_equal(
    all_analytical: Any,
    all_numerical: Any,
    complex_indices: Any,
    tupled_inputs: Any,
    outputs: Any,
    func: Any,
    all_v: Any,
    all_u: Any,
    rtol: Any,
    atol: Any,
    eps: Any,
    test_imag: Any,
    *,
    is_forward_ad: Any = False,
) -> None: ...
def _fast_gradcheck(
    func: Any,
    func_out: Any,
    inputs: Any,
    outputs: Any,
    eps: Any,
    rtol: Any,
    atol: Any,
    check_grad_dtypes: Any,
    nondet_tol: Any,
    *,
    use_forward_ad: Any = False,
    complex_indices: Any = None,
    test_imag: Any = False,
    masked: Any = False,
) -> bool: ...
def gradcheck(
    func: Callable[..., _TensorOrTensors],
    inputs: _TensorOrTensors,
    *,
    eps: float = 1e-06,
    atol: float = 1e-05,
    rtol: float = 0.001,
    raise_exception: bool = True,
    nondet_tol: float = 0.0,
    check_undefined_grad: bool = True,
    check_grad_dtypes: bool = False,
    check_batched_grad: bool = False,
    check_batched_forward_grad: bool = False,
    check_forward_ad: bool = False,
    check_backward_ad: bool = True,
    fast_mode: bool = False,
    masked: bool | None = None,
) -> bool: ...
def _gradcheck_helper(
    func: Any,
    inputs: Any,
    eps: Any,
    atol: Any,
    rtol: Any,
    nondet_tol: Any,
    check_undefined_grad: Any,
    check_grad_dtypes: Any,
    check_batched_grad: Any,
    check_batched_forward_grad: Any,
    check_forward_ad: Any,
    check_backward_ad: Any,
    fast_mode: Any,
    masked: Any,
) -> bool: ...
def gradgradcheck(
    func: Callable[..., _TensorOrTensors],
    inputs: _TensorOrTensors,
    grad_outputs: _TensorOrOptionalTensors | None = None,
    *,
    eps: float = 1e-06,
    atol: float = 1e-05,
    rtol: float = 0.001,
    gen_non_contig_grad_outputs: bool = False,
    raise_exception: bool = True,
    nondet_tol: float = 0.0,
    check_undefined_grad: bool = True,
    check_grad_dtypes: bool = False,
    check_batched_grad: bool = False,
    check_fwd_over_rev: bool = False,
    check_rev_over_rev: bool = True,
    fast_mode: bool = False,
    masked: bool = False,
) -> bool: ...
__all__ = [
    'gradcheck',
    'gradgradcheck',
    'GradcheckError',
    'get_numerical_jacobian',
    'get_analytical_jacobian',
    'get_numerical_jacobian_wrt_specific_input',
]
