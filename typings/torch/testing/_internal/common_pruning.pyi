# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from torch.nn.modules.activation import ReLU, Tanh
from torch.nn.modules.container import Sequential
from torch.nn.modules.conv import Conv2d
from torch.nn.modules.flatten import Flatten
from torch.nn.modules.linear import Linear
from torch.nn.modules.normalization import LayerNorm
from torch.nn.modules.pooling import AdaptiveAvgPool2d, MaxPool2d
from torch.nn.modules.rnn import LSTM
from typing import Any
from torch.ao.pruning import BaseSparsifier
import torch
from torch import nn
class ImplementedSparsifier(BaseSparsifier):
    def __init__(self, **kwargs: dict[str, Any]) -> None: ...
    def update_mask(
        self,
        module: nn.Module,
        tensor_name: str,
        **kwargs: dict[str, Any],
    ) -> None: ...
class MockSparseLinear(nn.Linear):
    @classmethod
    def from_dense(cls, mod: nn.Linear) -> MockSparseLinear: ...
def rows_are_subset(subset_tensor: torch.Tensor, superset_tensor: torch.Tensor) -> bool: ...
class SimpleLinear(nn.Module):
    def __init__(self) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    seq: Sequential
    linear1: Linear
    linear2: Linear
class LinearBias(nn.Module):
    def __init__(self) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    seq: Sequential
class LinearActivation(nn.Module):
    def __init__(self) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    seq: Sequential
    linear1: Linear
    act1: ReLU
    linear2: Linear
    act2: Tanh
class LinearActivationFunctional(nn.Module):
    def __init__(self) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    seq: Sequential
    linear1: Linear
    linear2: Linear
    linear3: Linear
    act1: ReLU
class SimpleConv2d(nn.Module):
    def __init__(self) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    seq: Sequential
    conv2d1: Conv2d
    conv2d2: Conv2d
class Conv2dBias(nn.Module):
    def __init__(self) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    seq: Sequential
    conv2d1: Conv2d
    conv2d2: Conv2d
class Conv2dActivation(nn.Module):
    def __init__(self) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    seq: Sequential
    conv2d1: Conv2d
    conv2d2: Conv2d
class Conv2dPadBias(nn.Module):
    def __init__(self) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    seq: Sequential
    conv2d1: Conv2d
    act1: ReLU
    conv2d2: Conv2d
    act2: Tanh
class Conv2dPool(nn.Module):
    def __init__(self) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    seq: Sequential
    conv2d1: Conv2d
    maxpool: MaxPool2d
    af1: ReLU
    conv2d2: Conv2d
    conv2d3: Conv2d
class Conv2dPoolFlattenFunctional(nn.Module):
    def __init__(self) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    seq: Sequential
    conv2d1: Conv2d
    af1: ReLU
    conv2d2: Conv2d
    avg_pool: AdaptiveAvgPool2d
    fc: Linear
class Conv2dPoolFlatten(nn.Module):
    def __init__(self) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    seq: Sequential
    conv2d1: Conv2d
    af1: ReLU
    conv2d2: Conv2d
    avg_pool: AdaptiveAvgPool2d
    flatten: Flatten
    fc: Linear
class LSTMLinearModel(nn.Module):
    def __init__(
        self,
        input_dim: int,
        hidden_dim: int,
        output_dim: int,
        num_layers: int,
    ) -> None: ...
    def forward(self, input: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
    lstm: LSTM
    linear: Linear
class LSTMLayerNormLinearModel(nn.Module):
    def __init__(
        self,
        input_dim: int,
        hidden_dim: int,
        output_dim: int,
        num_layers: int,
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
    lstm: LSTM
    norm: LayerNorm
    linear: Linear
