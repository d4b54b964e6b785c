# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.nn.intrinsic.qat.modules import (
    conv_fused as conv_fused,
    linear_fused as linear_fused,
    linear_relu as linear_relu,
)
from torch.nn.intrinsic.qat.modules.conv_fused import (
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
from torch.nn.intrinsic.qat.modules.linear_fused import LinearBn1d as LinearBn1d
from torch.nn.intrinsic.qat.modules.linear_relu import LinearReLU as LinearReLU
__all__ = [
    'LinearReLU',
    'LinearBn1d',
    'ConvReLU1d',
    'ConvReLU2d',
    'ConvReLU3d',
    'ConvBn1d',
    'ConvBn2d',
    'ConvBn3d',
    'ConvBnReLU1d',
    'ConvBnReLU2d',
    'ConvBnReLU3d',
    'update_bn_stats',
    'freeze_bn_stats',
]
