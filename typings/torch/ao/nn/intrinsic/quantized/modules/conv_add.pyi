# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.ao
import torch.ao.nn
import torch.ao.nn.quantized
import torch.ao.nn.quantized.modules
import torch.ao.nn.quantized.modules.conv
import torch
import torch.ao.nn.intrinsic
import torch.ao.nn.intrinsic.qat
import torch.ao.nn.quantized as nnq
_reverse_repeat_padding = nnq.modules.conv._reverse_repeat_padding
class ConvAdd2d(nnq.Conv2d):
    _FLOAT_MODULE = torch.ao.nn.intrinsic.ConvAdd2d  # type: ignore[assignment]
    def __init__(self, in_channels, out_channels, kernel_size, stride=1, padding=0, dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None): ...
    def forward(self, input, extra_input): ...  # type: ignore[override]
    def _get_name(self): ...
    @classmethod
    def from_float(cls, mod, use_precomputed_fake_quant=False): ...  # type: ignore[override]
    @classmethod
    def from_reference(cls, ref_qconv, output_scale, output_zero_point): ...
class ConvAddReLU2d(nnq.Conv2d):
    _FLOAT_MODULE = torch.ao.nn.intrinsic.ConvAddReLU2d  # type: ignore[assignment]
    def __init__(self, in_channels, out_channels, kernel_size, stride=1, padding=0, dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None): ...
    def forward(self, input, extra_input): ...  # type: ignore[override]
    def _get_name(self): ...
    @classmethod
    def from_float(cls, mod, use_precomputed_fake_quant=False): ...  # type: ignore[override]
    @classmethod
    def from_reference(cls, ref_qconv, output_scale, output_zero_point): ...
