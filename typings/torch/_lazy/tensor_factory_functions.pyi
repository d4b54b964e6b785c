# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from torch._tensor import Tensor
from typing import Any
tensor_factory_functions: tuple[Callable[..., Tensor], Callable[..., Any], Callable[..., Any], Callable[..., Any], Callable[..., Any], Callable[..., Tensor], Callable[..., Any], Callable[..., Any], Callable[..., Tensor], Callable[..., Any], Callable[..., Any], Callable[..., Any], Callable[..., Any], Callable[..., Any], Callable[..., Any], Callable[..., Tensor], Callable[..., Any], Callable[..., Any], Callable[..., Any], Callable[..., Any], Callable[..., Tensor], Callable[..., Any], Callable[..., Any], Callable[..., Tensor], Callable[..., Tensor], Callable[..., Tensor]]
