# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.nn.intrinsic.quantized import BNReLU2d as BNReLU2d, BNReLU3d as BNReLU3d
__all__ = ['BNReLU2d', 'BNReLU3d']
