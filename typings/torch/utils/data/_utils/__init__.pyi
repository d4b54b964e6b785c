# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._utils import ExceptionWrapper as ExceptionWrapper
IS_WINDOWS: bool
MP_STATUS_CHECK_INTERVAL: float
python_exit_status: bool
HAS_NUMPY: bool
def _set_python_exit_flag() -> None: ...
from torch.utils.data._utils import (
    collate as collate,
    fetch as fetch,
    pin_memory as pin_memory,
    signal_handling as signal_handling,
    worker as worker,
)
