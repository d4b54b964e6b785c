# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
from torch.nn.modules.container import Sequential
from torch.nn.modules.linear import Linear
from torch.nn.modules.module import Module
from torch.nn.parameter import Parameter
import torch
import torch.nn as nn
class UnitModule(nn.Module):
    def __init__(self, device: torch.device) -> None: ...
    def forward(self, x: Any) -> Any: ...
    l1: Linear
    seq: Sequential
    l2: Linear
class CompositeModel(nn.Module):
    def __init__(self, device: torch.device) -> None: ...
    def forward(self, x: Any) -> Any: ...
    l1: Linear
    u1: UnitModule
    u2: UnitModule
    l2: Linear
class UnitParamModule(nn.Module):
    def __init__(self, device: torch.device) -> None: ...
    def forward(self, x: Any) -> Any: ...
    l: Linear
    seq: Sequential
    p: Parameter
class CompositeParamModel(nn.Module):
    def __init__(self, device: torch.device) -> None: ...
    def forward(self, x: Any) -> Any: ...
    l: Linear
    u1: UnitModule
    u2: UnitModule
    p: Parameter
class FakeSequential(nn.Module):
    def __init__(self, *modules: tuple[nn.Module, ...]) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    _module_sequence: list[tuple[Module, ...]]
class NestedSequentialModel(nn.Module):
    def __init__(self, device: torch.device) -> None: ...
    seq1: Sequential
    lin: Linear
    seq2: Sequential
