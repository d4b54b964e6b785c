# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.ao
import torch.ao.nn
import torch.ao.nn.quantizable
from typing import Any
import torch
class LSTM(torch.ao.nn.quantizable.LSTM):
    _FLOAT_MODULE = torch.ao.nn.quantizable.LSTM
    def _get_name(self) -> str: ...
    @classmethod
    def from_float(cls, *args: Any, **kwargs: Any) -> None: ...
    @classmethod
    def from_observed(cls: type[LSTM], other: torch.ao.nn.quantizable.LSTM) -> LSTM: ...
__all__ = ['LSTM']
