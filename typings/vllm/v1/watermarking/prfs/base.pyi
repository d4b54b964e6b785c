# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABC, abstractmethod
import torch  # type: ignore[import-not-found, import-untyped]
_UINT32_MASK: int
class WatermarkPRF(ABC):
    @abstractmethod
    def uniform(self, contexts: torch.Tensor, token_ids: torch.Tensor) -> torch.Tensor: ...
def uint32_to_uniform(values: torch.Tensor) -> torch.Tensor: ...
