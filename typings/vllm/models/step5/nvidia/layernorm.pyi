# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
_NORM_DTYPE_TO_TORCH_DTYPE: dict[str, dtype]
def get_step5_norm_dtype(config: Any) -> torch.dtype: ...
def _step5_rms_norm(
    x: torch.Tensor,
    weight: torch.Tensor,
    variance_epsilon: float,
    zero_centered: bool,
    out_dtype: torch.dtype | None = None,
) -> torch.Tensor: ...
def apply_step5_rms_norm(
    x: torch.Tensor,
    weight: torch.Tensor,
    variance_epsilon: float,
    out: torch.Tensor | None = None,
    zero_centered: bool = False,
    out_dtype: torch.dtype | None = None,
) -> torch.Tensor: ...
def apply_step5_add_rms_norm(
    x: torch.Tensor,
    residual: torch.Tensor,
    weight: torch.Tensor,
    variance_epsilon: float,
    zero_centered: bool = False,
    out_dtype: torch.dtype | None = None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
class Step5RMSNorm(nn.Module):
    def __init__(
        self,
        hidden_size: int,
        eps: float = 1e-06,
        zero_centered: bool = False,
        dtype: torch.dtype | None = None,
    ) -> None: ...
    def forward(
        self,
        x: torch.Tensor,
        residual: torch.Tensor | None = None,
        output: torch.Tensor | None = None,
        fp16_out: bool = False,
        *,
        out_dtype: torch.dtype | None = None,
    ) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor]: ...
    weight: Parameter
    variance_epsilon: float
    zero_centered: bool
def make_step5_rms_norm(
    hidden_size: int,
    eps: float = 1e-06,
    zero_centered: bool = False,
    dtype: torch.dtype | None = None,
) -> nn.Module: ...
class Step5IndexerLayerNorm(nn.Module):
    def __init__(self, hidden_size: int, eps: float = 1e-06) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    hidden_size: int
    weight: Parameter
    bias: Parameter
    variance_epsilon: float
