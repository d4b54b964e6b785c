# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
from torch._tensor import Tensor
import torch
class FnWithKwargs(torch.nn.Module):
    def forward(self, pos0: Any, tuple0: Any, *myargs: Any, mykw0: Any, **mykwargs: Any) -> Any: ...
example_args: tuple[object, ...]
example_kwargs: dict[str, Tensor]
tags: set[str]
model: FnWithKwargs
