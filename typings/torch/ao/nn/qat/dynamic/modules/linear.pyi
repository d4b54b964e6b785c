# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.ao
import torch.ao.nn
import torch.ao.nn.qat
from typing import Optional
import torch
from torch.ao.quantization.qconfig import QConfig
class Linear(torch.ao.nn.qat.Linear):
    def __init__(
        self,
        in_features: int,
        out_features: int,
        bias: bool = True,
        qconfig: Optional[QConfig] = None,
        device: int | str | torch.device | None = None,
        dtype: str | None = None,
    ) -> None: ...
__all__ = ['Linear']
