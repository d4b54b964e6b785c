# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
def _check_validate(op_info: Any, sample: Any) -> None: ...
def _sample_inputs_sparse(
    sample_inputs: Any,
    maybe_failing_sample_inputs: Any,
    validate_sample_input: Any,
    op_info: Any,
    *args: Any,
    **kwargs: Any,
) -> Any: ...
def _error_inputs_sparse(
    maybe_failing_sample_inputs: Any,
    validate_sample_input: Any,
    op_info: Any,
    *args: Any,
    **kwargs: Any,
) -> Any: ...
def _apply_requires_grad_to_samples(sample_inputs: Any): ...
def sample_inputs_sparse_reduction(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    layout: Any,
    blocksize: Any = None,
    **kwargs: Any,
) -> Any: ...
def _validate_sample_input_sparse_reduction(
    op_info: Any,
    sample: Any,
    check_validate: Any = False,
) -> Any: ...
def _validate_sample_input_sparse_reduction_sum(
    sample: Any,
    check_validate: Any = False,
) -> Any: ...
def _maybe_failing_sample_inputs_sparse_reduction_sum(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    layout: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_sparse_reduction_sum(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    layout: Any,
    **kwargs: Any,
) -> Any: ...
def error_inputs_sparse_reduction_sum(
    op_info: Any,
    device: Any,
    layout: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_sparse_elementwise_binary_operation(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    layout: Any,
    **kwargs: Any,
) -> Any: ...
def _validate_sample_input_elementwise_binary_sparse_mul(sample: Any) -> Any: ...
@_apply_requires_grad_to_samples
def _maybe_failing_sample_inputs_sparse_elementwise_binary_mul(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    layout: Any,
    **kwargs: Any,
) -> Any: ...
def _validate_sample_input_sparse_elementwise_binary_operation(
    op_info: Any,
    sample: Any,
    check_validate: Any = False,
) -> Any: ...
def sample_inputs_sparse_mul(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    layout: Any,
    **kwargs: Any,
) -> Any: ...
def error_inputs_sparse_mul(op_info: Any, device: Any, layout: Any, **kwargs: Any) -> Any: ...
def _sample_inputs_sparse_like_fns(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    layout: Any,
    **kwargs: Any,
) -> Any: ...
def _validate_sample_input_sparse_like_fns(
    op_info: Any,
    sample: Any,
    check_validate: Any = False,
) -> Any: ...
def _maybe_failing_sample_inputs_sparse_like_fns(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    layout: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_sparse_like_fns(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    layout: Any,
    **kwargs: Any,
) -> Any: ...
def error_inputs_sparse_like_fns(op_info: Any, device: Any, layout: Any, **kwargs: Any) -> Any: ...
def _validate_sample_input_sparse_default(
    op_info: Any,
    sample: Any,
    check_validate: Any = False,
) -> Any: ...
def validate_sample_input_sparse(op_info: Any, sample: Any, check_validate: Any = False) -> Any: ...
