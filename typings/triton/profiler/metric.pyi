# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import triton.language
from typing import Any
from triton._C.libproton import proton as libproton  # type: ignore[import-not-found]
import triton.language as tl
import triton
@triton.jit
def tensor_metric_kernel(
    device_ptr: Any,
    device_offset_ptr: Any,
    size: tl.uint64,  # type: ignore[valid-type]
    seq_id: tl.uint64,  # type: ignore[valid-type]
    metric_value_ptr: Any,
    metric_value_size: tl.uint64,  # type: ignore[valid-type]
) -> None: ...
@triton.jit
def scalar_metric_kernel(
    device_ptr: Any,
    device_offset_ptr: Any,
    size: tl.uint64,  # type: ignore[valid-type]
    seq_id: tl.uint64,  # type: ignore[valid-type]
    metric_value: tl.uint64,  # type: ignore[valid-type]
) -> None: ...
def _get_kernel(kernel_fn: Any, *args: Any) -> tuple[Any, Any, Any]: ...
def set_metric_kernels() -> None: ...
class _TensorMetric(libproton.TensorMetric):
    def __init__(self, value: Any, metric_type_index: Any) -> None: ...
    _value: Any
FLOPS_WIDTHS: tuple[int, int, int, int]
FLOPS_DTYPES: dict[str, tuple[type[float], Any, Any]]
ROOFLINE_DTYPES: dict[str, tuple[type, Any, Any]]
def _scalar_or_vector_value(value: Any, convert: type) -> Any: ...
def _scalar_metric_value(key: str, value: Any) -> Any: ...
def _tensor_metric_value_and_index(key: str, value: Any) -> tuple[Any, int]: ...
def transform_tensor_metrics(
    metrics: dict[str, Any],
) -> tuple[dict[str, Any], dict[str, libproton.TensorMetric]]: ...
