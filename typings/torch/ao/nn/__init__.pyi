# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from types import ModuleType
from torch.ao.nn import (
    intrinsic as intrinsic,
    qat as qat,
    quantizable as quantizable,
    quantized as quantized,
    sparse as sparse,
)
def __getattr__(name: str) -> ModuleType: ...
__all__ = ['intrinsic', 'qat', 'quantizable', 'quantized', 'sparse']
