# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from torch.library import Library
from typing import Any
used_ids: set[int]
def generate_unique_id() -> int: ...
def create_fakework(args: Any, return_first_arg: Any = True) -> Any: ...
_META_FUNCTIONS: dict[str, Callable[..., Any]]
lib_impl: Library
op: str
meta_func: Callable[..., Any]
