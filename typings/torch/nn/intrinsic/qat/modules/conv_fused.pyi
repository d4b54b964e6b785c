# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.nn.intrinsic.qat import (
    ConvBn1d as ConvBn1d,
    ConvBn2d as ConvBn2d,
    ConvBn3d as ConvBn3d,
    ConvBnReLU1d as ConvBnReLU1d,
    ConvBnReLU2d as ConvBnReLU2d,
    ConvBnReLU3d as ConvBnReLU3d,
    ConvReLU1d as ConvReLU1d,
    ConvReLU2d as ConvReLU2d,
    ConvReLU3d as ConvReLU3d,
    freeze_bn_stats as freeze_bn_stats,
    update_bn_stats as update_bn_stats,
)
__all__ = [
    'ConvBn1d',
    'ConvBnReLU1d',
    'ConvReLU1d',
    'ConvBn2d',
    'ConvBnReLU2d',
    'ConvReLU2d',
    'ConvBn3d',
    'ConvBnReLU3d',
    'ConvReLU3d',
    'freeze_bn_stats',
    'update_bn_stats',
]
