# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.ao
import torch.ao.nn
import torch.ao.nn.quantized
import torch
import torch.ao.nn.intrinsic
import torch.ao.nn.intrinsic.qat
import torch.ao.nn.quantized as nnq
class BNReLU2d(nnq.BatchNorm2d):
    _FLOAT_MODULE = torch.ao.nn.intrinsic.BNReLU2d
    def __init__(self, num_features, eps=1e-05, momentum=0.1, device=None, dtype=None): ...
    def forward(self, input): ...
    def _get_name(self): ...
    @classmethod
    def from_float(cls, mod, use_precomputed_fake_quant=False): ...  # type: ignore[override]
    @classmethod
    def from_reference(cls, bn_relu, output_scale, output_zero_point): ...
class BNReLU3d(nnq.BatchNorm3d):
    _FLOAT_MODULE = torch.ao.nn.intrinsic.BNReLU3d
    def __init__(self, num_features, eps=1e-05, momentum=0.1, device=None, dtype=None): ...
    def forward(self, input): ...
    def _get_name(self): ...
    @classmethod
    def from_float(cls, mod, use_precomputed_fake_quant=False): ...  # type: ignore[override]
    @classmethod
    def from_reference(cls, bn_relu, output_scale, output_zero_point): ...
__all__ = ['BNReLU2d', 'BNReLU3d']
