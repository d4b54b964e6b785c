# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.ao.nn.intrinsic
import torch.ao.nn.quantized.dynamic
import torch.nn
from typing import Any
from typing_extensions import Self
import torch
import torch.ao.nn.intrinsic as nni
import torch.ao.nn.quantized.dynamic as nnqd
class LinearReLU(nnqd.Linear):
    _FLOAT_MODULE = nni.LinearReLU  # type: ignore[assignment]
    def __init__(
        self,
        in_features: int,
        out_features: int,
        bias: bool = True,
        dtype: torch.dtype = ...,
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    def _get_name(self) -> str: ...
    @classmethod
    def from_float(cls, mod: torch.nn.Module, use_precomputed_fake_quant: bool = False) -> Self: ...
    @classmethod
    def from_reference(cls, ref_qlinear_relu: Any) -> Self: ...  # type: ignore[override]
__all__ = ['LinearReLU']
