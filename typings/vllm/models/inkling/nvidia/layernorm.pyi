# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
class InklingRMSNorm(nn.Module):
    def __init__(self, hidden_size: int, eps: float = 1e-06) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    weight: Parameter
    variance_epsilon: float
    hidden_size: int
