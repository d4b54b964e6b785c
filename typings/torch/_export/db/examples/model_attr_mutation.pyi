# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
from torch._tensor import Tensor
import torch
class ModelAttrMutation(torch.nn.Module):
    def __init__(self) -> None: ...
    def recreate_list(self) -> list[Any]: ...
    def forward(self, x: Any) -> Any: ...
    attr_list: list[Tensor]
example_args: tuple[Tensor]
tags: set[str]
model: ModelAttrMutation
