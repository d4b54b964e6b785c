# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from torch._tensor import Tensor
import torch
class ModelAttrMutation(torch.nn.Module):
    def __init__(self) -> None: ...
    def recreate_list(self): ...
    def forward(self, x): ...
    attr_list: list[Tensor]
example_args: tuple[Tensor]
tags: set[str]
model: ModelAttrMutation
