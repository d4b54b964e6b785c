# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.nn.intrinsic.quantized.dynamic.modules import linear_relu as linear_relu
from torch.ao.nn.intrinsic.quantized.dynamic.modules.linear_relu import LinearReLU as LinearReLU
__all__ = ['LinearReLU']
