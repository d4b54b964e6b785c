# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.testing._internal.opinfo.core import OpInfo as OpInfo
from torch.testing._internal.opinfo.definitions import (
    _masked as _masked,
    fft as fft,
    linalg as linalg,
    signal as signal,
    special as special,
)
op_db: list[OpInfo]
python_ref_db: list[OpInfo]
