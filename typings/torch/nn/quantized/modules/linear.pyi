# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.nn.quantized.modules.linear import (
    Linear as Linear,
    LinearPackedParams as LinearPackedParams,
)
__all__ = ['LinearPackedParams', 'Linear']
