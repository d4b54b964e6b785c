# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor
from typing import Any
import torch.nn as nn
class Linear(nn.Linear):
    _FLOAT_MODULE = nn.Linear
    def __init__(
        self,
        in_features: Any,
        out_features: Any,
        bias: Any = True,
        qconfig: Any = None,
        device: Any = None,
        dtype: Any = None,
    ) -> None: ...
    def forward(self, input: Any) -> Tensor: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Any: ...
    def to_float(self) -> Any: ...
    qconfig: Any
    weight_fake_quant: Any
__all__ = ['Linear']
