# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.quantization.stubs import (
    DeQuantStub as DeQuantStub,
    QuantStub as QuantStub,
    QuantWrapper as QuantWrapper,
)
