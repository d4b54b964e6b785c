# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from functools import lru_cache
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
_OPS_REGISTERED: bool
@lru_cache(maxsize=1)
def get_ark_state() -> tuple[bool, str | None, Any | None, Any | None]: ...
def _inc_ark_woq_linear_impl(
    x: torch.Tensor,
    qweight: torch.Tensor,
    bias: torch.Tensor | None,
    out_features: int,
    in_features: int,
    group_size: int,
    compute_type: str,
    weight_type: str,
    scale_type: str,
    asym: bool,
) -> torch.Tensor: ...
def _inc_ark_woq_linear_fake(
    x: torch.Tensor,
    qweight: torch.Tensor,
    bias: torch.Tensor | None,
    out_features: int,
    in_features: int,
    group_size: int,
    compute_type: str,
    weight_type: str,
    scale_type: str,
    asym: bool,
) -> torch.Tensor: ...
class ark_ops:
    @staticmethod
    def register_ops_once() -> None: ...
__all__ = ['get_ark_state']
