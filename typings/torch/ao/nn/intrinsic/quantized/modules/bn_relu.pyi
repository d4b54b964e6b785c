# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.ao
import torch.ao.nn
import torch.ao.nn.quantized
from typing import Any
import torch
import torch.ao.nn.intrinsic
import torch.ao.nn.intrinsic.qat
import torch.ao.nn.quantized as nnq
class BNReLU2d(nnq.BatchNorm2d):
    _FLOAT_MODULE = torch.ao.nn.intrinsic.BNReLU2d
    def __init__(
        self,
        num_features: Any,
        eps: Any = 1e-05,
        momentum: Any = 0.1,
        device: Any = None,
        dtype: Any = None,
    ) -> None: ...
    def forward(self, input: Any) -> Any: ...
    def _get_name(self) -> str: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Any: ...  # type: ignore[override]
    @classmethod
    def from_reference(cls, bn_relu: Any, output_scale: Any, output_zero_point: Any) -> Any: ...
class BNReLU3d(nnq.BatchNorm3d):
    _FLOAT_MODULE = torch.ao.nn.intrinsic.BNReLU3d
    def __init__(
        self,
        num_features: Any,
        eps: Any = 1e-05,
        momentum: Any = 0.1,
        device: Any = None,
        dtype: Any = None,
    ) -> None: ...
    def forward(self, input: Any) -> Any: ...
    def _get_name(self) -> str: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Any: ...  # type: ignore[override]
    @classmethod
    def from_reference(cls, bn_relu: Any, output_scale: Any, output_zero_point: Any) -> Any: ...
__all__ = ['BNReLU2d', 'BNReLU3d']
