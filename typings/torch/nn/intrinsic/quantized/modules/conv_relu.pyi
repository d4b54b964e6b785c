# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.nn.intrinsic.quantized import (
    ConvReLU1d as ConvReLU1d,
    ConvReLU2d as ConvReLU2d,
    ConvReLU3d as ConvReLU3d,
)
__all__ = ['ConvReLU1d', 'ConvReLU2d', 'ConvReLU3d']
