# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.ao.nn.intrinsic
import torch.ao.nn.quantized
from typing_extensions import Self
from typing import Any
import torch
import torch.ao.nn.intrinsic as nni
import torch.ao.nn.quantized as nnq
class LinearReLU(nnq.Linear):
    _FLOAT_MODULE = nni.LinearReLU  # type: ignore[assignment]
    def __init__(
        self,
        in_features: Any,
        out_features: Any,
        bias: Any = True,
        dtype: Any = ...,
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    def _get_name(self) -> str: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Any: ...
    @classmethod
    def from_reference(
        cls,
        ref_linear_relu: Any,
        output_scale: Any,
        output_zero_point: Any,
    ) -> Any: ...
class LinearLeakyReLU(nnq.Linear):
    _FLOAT_MODULE = nni.LinearLeakyReLU  # type: ignore[assignment]
    def __init__(
        self,
        in_features: Any,
        out_features: Any,
        negative_slope: Any,
        bias: Any = True,
        dtype: Any = ...,
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    def _get_name(self) -> str: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Self: ...
    @classmethod
    def from_reference(cls, ref_mod: Any, output_scale: Any, output_zero_point: Any) -> Self: ...
    negative_slope: Any
class LinearTanh(nnq.Linear):
    _FLOAT_MODULE = nni.LinearTanh  # type: ignore[assignment]
    def __init__(
        self,
        in_features: Any,
        out_features: Any,
        bias: Any = True,
        dtype: Any = ...,
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    def _get_name(self) -> str: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Self: ...
    @classmethod
    def from_reference(cls, ref_mod: Any, output_scale: Any, output_zero_point: Any) -> Self: ...
__all__ = ['LinearReLU', 'LinearLeakyReLU', 'LinearTanh']
