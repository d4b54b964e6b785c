# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.testing._internal.opinfo.core import OpInfo
def sample_inputs_softmax_variant(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    with_dtype: Any = False,
    use_zero_dimensions: Any = True,
    **kwargs: Any,
) -> Any: ...
def _generate_masked_op_mask(input_shape: Any, device: Any, **kwargs: Any) -> Any: ...
def sample_inputs_masked_reduction(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_sparse_coo_masked_reduction(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_sparse_csr_masked_reduction(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_masked_norm(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def reference_masked_std_var(numpy_fn: Any): ...
def sample_inputs_masked_std_var(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_masked_softmax(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    with_dtype: Any = False,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_masked_cumops(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_masked_logaddexp(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_masked_normalize(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
op_db: list[OpInfo]
