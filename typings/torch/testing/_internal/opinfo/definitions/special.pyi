# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._C import dtype
from torch.testing._internal.opinfo.core import OpInfo
def sample_inputs_i0_i1(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_polygamma(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def reference_polygamma(x: Any, n: Any) -> Any: ...
def sample_inputs_entr(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_erfcx(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
_unsigned_int_types: tuple[dtype, dtype, dtype]
op_db: list[OpInfo]
python_ref_db: list[OpInfo]
