# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from enum import Enum
from typing import TypeVar
_KernelT = TypeVar('_KernelT', bound=type | Enum)
_HUMMING_PREFERRED_CAPABILITIES: frozenset[int]
def prefers_humming(compute_capability: int | None = None) -> bool: ...
def prioritize_humming(
    kernels: list[_KernelT],
    compute_capability: int | None = None,
) -> list[_KernelT]: ...
