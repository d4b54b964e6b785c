# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
from typing import Any
from collections.abc import Callable, Iterable
from contextlib import contextmanager
import torch
DistStoreError = torch._C._DistStoreError
_NUM_MEMBERS: str
_LAST_MEMBER_CHECKIN: str
_TRACE: str
_TRACING_GATE: str
_MAX_TRACE_MISSING_RANKS: int
@contextmanager
def store_timeout(store: Any, timeout: float) -> Any: ...
def get_all(store: Any, rank: int, prefix: str, world_size: int) -> Any: ...
def synchronize(
    store: Any,
    data: bytes,
    rank: int,
    world_size: int,
    key_prefix: str,
    timeout: float = 300,
) -> list[bytes]: ...
def _try_detecting_missing_ranks(
    store: Any,
    world_size: int,
    key_prefix: str,
    rank: int,
    rank_decoder: Callable[[int], str],
    trace_timeout: float,
) -> Iterable[str] | None: ...
def _barrier_nonblocking(store: Any, world_size: int, key_prefix: str) -> str: ...
def barrier(
    store: Any,
    world_size: int,
    key_prefix: str,
    barrier_timeout: float = 300,
    rank: int | None = None,
    rank_tracing_decoder: Callable[[int], str] | None = None,
    trace_timeout: float = 10,
) -> None: ...
__all__ = ['store_timeout', 'get_all', 'synchronize', 'barrier']
