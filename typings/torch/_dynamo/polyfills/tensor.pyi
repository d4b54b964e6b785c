# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch
from torch._dynamo.decorators import substitute_in_graph
@substitute_in_graph(torch.Tensor._make_subclass)  # type: ignore[arg-type]
def make_subclass(
    cls: type[Any],
    data: torch.Tensor,
    requires_grad: bool = False,
    **kwargs: Any,
) -> Any: ...
@substitute_in_graph(torch.Tensor.__new__)
def tensor_pynew(
    cls: type[Any],
    data: torch.Tensor,
    requires_grad: bool = False,
    **kwargs: Any,
) -> Any: ...
__all__ = ['make_subclass', 'tensor_pynew']
