# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from inspect import BoundArguments
import torch  # type: ignore[import-not-found, import-untyped]
LayerTensors = tuple[dict[str, torch.Tensor], dict[str, torch.Tensor]]
class WeightReloadValidator(ABC):
    @abstractmethod
    def validate_weight_reload(self) -> None: ...
@dataclass(slots=True)
class LayerReloadingInfo:
    restore_metadata: LayerTensors
    restore_device: torch.device
    stage_on_cpu: bool = False
    load_numel: int = 0
    load_numel_total: int | None = None
    defer_processing: bool = False
    loaded_weights: list[tuple[str, BoundArguments]] = field(default_factory=list)
    kernel_tensors: LayerTensors | None = None
    kernel_non_persistent_buffers: set[str] = field(default_factory=set)
    def reset(self) -> None: ...
    def can_load(self) -> bool: ...
__all__ = ['LayerTensors', 'LayerReloadingInfo', 'WeightReloadValidator']
