# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from functools import lru_cache as _lru_cache
import torch as torch
def is_built() -> bool: ...
@_lru_cache
def is_available() -> bool: ...
@_lru_cache
def is_macos_or_newer(major: int, minor: int) -> bool: ...
@_lru_cache
def is_macos13_or_newer(minor: int = 0) -> bool: ...
@_lru_cache
def get_name() -> str: ...
@_lru_cache
def get_core_count() -> int: ...
__all__ = [
    'get_core_count',
    'get_name',
    'is_built',
    'is_available',
    'is_macos13_or_newer',
    'is_macos_or_newer',
]
