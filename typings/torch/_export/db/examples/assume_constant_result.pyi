# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._dynamo
import torch.nn
from typing import Any
from torch._tensor import Tensor
import torch
import torch._dynamo as torchdynamo
class AssumeConstantResult(torch.nn.Module):
    @torchdynamo.assume_constant_result
    def get_item(self, y: Any) -> Any: ...
    def forward(self, x: Any, y: Any) -> Any: ...
example_args: tuple[Tensor, Tensor]
tags: set[str]
model: AssumeConstantResult
