# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.ao
import torch.ao.nn
import torch.ao.nn.quantized
import torch.ao.nn.quantized.modules
import torch.ao.nn.quantized.modules.conv
from typing import Any
import torch
import torch.ao.nn.intrinsic
import torch.ao.nn.intrinsic.qat
import torch.ao.nn.quantized as nnq
_reverse_repeat_padding = nnq.modules.conv._reverse_repeat_padding
class ConvAdd2d(nnq.Conv2d):
    _FLOAT_MODULE = torch.ao.nn.intrinsic.ConvAdd2d  # type: ignore[assignment]
    def __init__(
        self,
        in_channels: Any,
        out_channels: Any,
        kernel_size: Any,
        stride: Any = 1,
        padding: Any = 0,
        dilation: Any = 1,
        groups: Any = 1,
        bias: Any = True,
        padding_mode: Any = 'zeros',
        device: Any = None,
        dtype: Any = None,
    ) -> None: ...
    def forward(self, input: Any, extra_input: Any) -> Any: ...  # type: ignore[override]
    def _get_name(self) -> str: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Any: ...  # type: ignore[override]
    @classmethod
    def from_reference(cls, ref_qconv: Any, output_scale: Any, output_zero_point: Any) -> Any: ...
class ConvAddReLU2d(nnq.Conv2d):
    _FLOAT_MODULE = torch.ao.nn.intrinsic.ConvAddReLU2d  # type: ignore[assignment]
    def __init__(
        self,
        in_channels: Any,
        out_channels: Any,
        kernel_size: Any,
        stride: Any = 1,
        padding: Any = 0,
        dilation: Any = 1,
        groups: Any = 1,
        bias: Any = True,
        padding_mode: Any = 'zeros',
        device: Any = None,
        dtype: Any = None,
    ) -> None: ...
    def forward(self, input: Any, extra_input: Any) -> Any: ...  # type: ignore[override]
    def _get_name(self) -> str: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Any: ...  # type: ignore[override]
    @classmethod
    def from_reference(cls, ref_qconv: Any, output_scale: Any, output_zero_point: Any) -> Any: ...
