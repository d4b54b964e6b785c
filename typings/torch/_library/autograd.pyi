# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import dataclasses
from collections.abc import Callable
from typing import Any, Protocol
from torch import _ops
class InfoProtocol(Protocol):
    _backward_fn: Callable[..., Any] | None
    _setup_context_fn: Callable[..., Any] | None
@dataclasses.dataclass
class Info:
    _backward_fn: Callable[..., Any] | None
    _setup_context_fn: Callable[..., Any] | None
def make_autograd_impl(op: _ops.OpOverload, info: InfoProtocol) -> Callable[..., Any]: ...
def supports_tensorlist(cls: Any) -> Any: ...
def not_list_of_tensor(tree: Any) -> bool: ...
def not_list_of_optional_tensor(tree: Any) -> bool: ...
