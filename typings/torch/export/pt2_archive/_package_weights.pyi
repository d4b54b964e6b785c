# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch import SymInt
from torch._C import Size
import torch
from torch.utils._ordered_set import OrderedSet
def _end_ptr(tensor: torch.Tensor) -> int: ...
class TensorProperties:
    def __init__(self, tensor: torch.Tensor) -> None: ...
    def is_complete(self) -> bool: ...
    is_fake: bool
    is_contiguous: bool
    storage_ptr: int | None
    storage_size: int | None
    start: int | None
    end: int | None
    shape: Size
    stride: tuple[int, ...]
    offset: int | SymInt
class Weights(dict[Any, Any]):
    def __init__(self, weight_dict: dict[str, tuple[torch.Tensor, TensorProperties]]) -> None: ...
    def get_weight(self, name: str) -> tuple[torch.Tensor, TensorProperties]: ...
    def get_weight_properties(self, name: str) -> TensorProperties: ...
def get_complete_tensor(
    group: OrderedSet[tuple[str, str]],
    models_weights: dict[str, Weights],
) -> torch.Tensor: ...
def group_weights(all_weights: dict[str, Weights]) -> list[OrderedSet[tuple[str, str]]]: ...
