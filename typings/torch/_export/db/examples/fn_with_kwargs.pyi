# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from torch._tensor import Tensor
import torch
class FnWithKwargs(torch.nn.Module):
    def forward(self, pos0, tuple0, *myargs, mykw0, **mykwargs): ...
example_args: tuple[object, ...]
example_kwargs: dict[str, Tensor]
tags: set[str]
model: FnWithKwargs
