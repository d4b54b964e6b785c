# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.nn.intrinsic.quantized.modules import (
    bn_relu as bn_relu,
    conv_relu as conv_relu,
    linear_relu as linear_relu,
)
from torch.nn.intrinsic.quantized.modules.bn_relu import BNReLU2d as BNReLU2d, BNReLU3d as BNReLU3d
from torch.nn.intrinsic.quantized.modules.conv_relu import (
    ConvReLU1d as ConvReLU1d,
    ConvReLU2d as ConvReLU2d,
    ConvReLU3d as ConvReLU3d,
)
from torch.nn.intrinsic.quantized.modules.linear_relu import LinearReLU as LinearReLU
__all__ = ['LinearReLU', 'ConvReLU1d', 'ConvReLU2d', 'ConvReLU3d', 'BNReLU2d', 'BNReLU3d']
