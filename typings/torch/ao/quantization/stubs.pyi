# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
import torch
from torch import nn
from torch.ao.quantization import QConfig
class QuantStub(nn.Module):
    def __init__(self, qconfig: QConfig | None = None) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    qconfig: QConfig
class DeQuantStub(nn.Module):
    def __init__(self, qconfig: Any | None = None) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    qconfig: Any
class QuantWrapper(nn.Module):
    quant: QuantStub
    dequant: DeQuantStub
    module: nn.Module
    def __init__(self, module: nn.Module) -> None: ...
    def forward(self, X: torch.Tensor) -> torch.Tensor: ...
__all__ = ['QuantStub', 'DeQuantStub', 'QuantWrapper']
