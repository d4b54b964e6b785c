# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from abc import ABC, abstractmethod
import torch  # type: ignore[import-not-found, import-untyped]
class CompressedTensorsScheme(ABC):
    supports_pre_processed_weights: bool = False
    @classmethod
    @abstractmethod
    def get_min_capability(cls) -> int: ...
    @abstractmethod
    def create_weights(self, *args: Any, **kwargs: Any) -> Any: ...
    @abstractmethod
    def apply_weights(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None,
    ) -> Any: ...
    @abstractmethod
    def process_weights_after_loading(self, layer: torch.nn.Module) -> Any: ...
__all__ = ['CompressedTensorsScheme']
