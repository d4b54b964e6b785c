# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.nn.quantized.modules.functional_modules import (
    FloatFunctional as FloatFunctional,
    FXFloatFunctional as FXFloatFunctional,
    QFunctional as QFunctional,
)
__all__ = ['FloatFunctional', 'FXFloatFunctional', 'QFunctional']
