# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
import torch
@dataclass
class MaskBuffer:
    data: torch.Tensor | None = None
    refcount: int = 0
    def materialize_mask(self, mask: Any) -> None: ...
    def release_mask(self) -> None: ...
    def apply_mask(self, tensor: Any) -> None: ...
