# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.testing._internal.opinfo.core import OpInfo, SpectralFuncInfo
has_scipy_fft: bool
class SpectralFuncPythonRefInfo(SpectralFuncInfo):
    def __init__(
        self,
        name: Any,
        *,
        op: Any = None,
        torch_opinfo_name: Any,
        torch_opinfo_variant: Any = '',
        **kwargs: Any,
    ) -> None: ...
    torch_opinfo_name: Any
    torch_opinfo: Any
def error_inputs_fft(op_info: Any, device: Any, **kwargs: Any) -> Any: ...
def error_inputs_fftn(op_info: Any, device: Any, **kwargs: Any) -> Any: ...
def sample_inputs_fft_with_min(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any = False,
    *,
    min_size: Any,
    **kwargs: Any,
) -> Any: ...
def sample_inputs_fftshift(
    op_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    **kwargs: Any,
) -> Any: ...
op_db: list[OpInfo]
python_ref_db: list[OpInfo]
