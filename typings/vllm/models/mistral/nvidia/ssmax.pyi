# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
class SSMaxScaling(nn.Module):
    def __init__(self, num_heads: int, tp_sharded: bool) -> None: ...
    def forward(
        self,
        q: torch.Tensor,
        log_positions: torch.Tensor,
        out_head_dim: int | None = None,
    ) -> torch.Tensor: ...
    s: Parameter
    b: Parameter
    fused: bool
