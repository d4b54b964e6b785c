# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
import dataclasses
from typing import Any
import torch
from torch._custom_class_base import CustomClassBase
from torch._functorch._aot_autograd.schemas import OpaqueMeta
from collections.abc import Iterable
@dataclasses.dataclass
class SubclassCreationMeta:
    start_idx: int
    num_tensors: int
    class_type: Any
    attrs: dict[str, SubclassCreationMeta | OpaqueMeta | None]
    metadata: Any
    outer_size: Iterable[None | int | torch.SymInt]
    outer_stride: Iterable[None | int | torch.SymInt]
class UnwrapTensorSubclass(torch.nn.Module):
    def forward(self, *tensors: Any) -> torch.Tensor: ...
    def right_inverse(self, tensor: torch.Tensor) -> list[torch.Tensor | CustomClassBase]: ...
    subclass_meta: Any
def unwrap_tensor_subclass_parameters(module: torch.nn.Module) -> torch.nn.Module: ...
