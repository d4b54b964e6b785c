# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
import torch
import torch.nn as nn
from torch.ao.nn.quantized.reference.modules.utils import ReferenceQuantizedModule
class Linear(nn.Linear, ReferenceQuantizedModule):
    _IS_REFERENCE: bool = ...
    def __init__(
        self,
        in_features: int,
        out_features: int,
        bias_: bool = True,
        device: torch.device | None = None,
        dtype: torch.dtype | None = None,
        weight_qparams: dict[str, Any] | None = None,
    ) -> None: ...
    def _get_name(self) -> str: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    @classmethod
    def from_float(cls, float_linear: nn.Linear, weight_qparams: dict[str, Any]) -> Linear: ...
__all__ = ['Linear']
