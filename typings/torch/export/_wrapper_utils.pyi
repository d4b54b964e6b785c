# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
import torch
class _WrapperModule(torch.nn.Module):
    def __init__(self, f: Any) -> None: ...
    def forward(self, *args: Any, **kwargs: Any) -> Any: ...
    f: Any
