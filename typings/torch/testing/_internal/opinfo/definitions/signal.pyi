# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Callable
from torch.testing._internal.opinfo.core import DecorateInfo, OpInfo
def sample_inputs_window(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    *args: Any,
    **kwargs: Any,
) -> Any: ...
def reference_inputs_window(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    *args: Any,
    **kwargs: Any,
) -> Any: ...
def reference_inputs_exponential_window(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def reference_inputs_gaussian_window(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def reference_inputs_kaiser_window(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def reference_inputs_general_cosine_window(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def reference_inputs_general_hamming_window(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def error_inputs_window(op_info: Any, device: Any, *args: Any, **kwargs: Any) -> Any: ...
def error_inputs_exponential_window(op_info: Any, device: Any, **kwargs: Any) -> Any: ...
def error_inputs_gaussian_window(op_info: Any, device: Any, **kwargs: Any) -> Any: ...
def error_inputs_kaiser_window(op_info: Any, device: Any, **kwargs: Any) -> Any: ...
def error_inputs_general_cosine_window(op_info: Any, device: Any, **kwargs: Any) -> Any: ...
def reference_signal_window(fn: Callable[..., Any]): ...
def make_signal_windows_opinfo(
    name: str,
    ref: Callable[..., Any],
    sample_inputs_func: Callable[..., Any],
    reference_inputs_func: Callable[..., Any],
    error_inputs_func: Callable[..., Any],
    *,
    skips: tuple[DecorateInfo, ...] = (),
) -> OpInfo: ...
op_db: list[OpInfo]
