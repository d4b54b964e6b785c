# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.v1.watermarking.prfs.base import WatermarkPRF
_UINT32_MASK: int
_PHILOX_M0: int
_PHILOX_M1: int
_PHILOX_W0: int
_PHILOX_W1: int
_CONTEXT_DOMAIN: int
_TOKEN_DOMAIN: int
def _mulhilo32(multiplier: int, values: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
def _philox4x32_10(
    counter: tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor],
    key: tuple[torch.Tensor, torch.Tensor],
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
def _philox_uniform(
    key_0_value: int,
    key_1_value: int,
    contexts: torch.Tensor,
    token_ids: torch.Tensor,
) -> torch.Tensor: ...
_compiled_philox_uniform: Callable[..., Tensor]
class PhiloxPRF(WatermarkPRF):
    version: str = ...
    def __init__(self, key: int) -> None: ...
    def uniform(self, contexts: torch.Tensor, token_ids: torch.Tensor) -> torch.Tensor: ...
    key: int
