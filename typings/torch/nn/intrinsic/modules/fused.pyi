# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.nn.intrinsic import (
    BNReLU2d as BNReLU2d,
    BNReLU3d as BNReLU3d,
    ConvBn1d as ConvBn1d,
    ConvBn2d as ConvBn2d,
    ConvBn3d as ConvBn3d,
    ConvBnReLU1d as ConvBnReLU1d,
    ConvBnReLU2d as ConvBnReLU2d,
    ConvBnReLU3d as ConvBnReLU3d,
    ConvReLU1d as ConvReLU1d,
    ConvReLU2d as ConvReLU2d,
    ConvReLU3d as ConvReLU3d,
    LinearBn1d as LinearBn1d,
    LinearReLU as LinearReLU,
)
from torch.ao.nn.intrinsic.modules.fused import _FusedModule as _FusedModule
__all__ = [
    'BNReLU2d',
    'BNReLU3d',
    'ConvBn1d',
    'ConvBn2d',
    'ConvBn3d',
    'ConvBnReLU1d',
    'ConvBnReLU2d',
    'ConvBnReLU3d',
    'ConvReLU1d',
    'ConvReLU2d',
    'ConvReLU3d',
    'LinearBn1d',
    'LinearReLU',
]
