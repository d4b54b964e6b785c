# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from contextlib import _GeneratorContextManager, contextmanager
from typing import TypeAlias
from typing_extensions import Protocol
from filelock import BaseFileLock  # type: ignore[attr-defined, import-not-found, import-untyped]
from collections.abc import Generator
from threading import Lock
from torch._inductor.runtime.caching.implementations import _CacheImpl
_LockContextManager: TypeAlias = _GeneratorContextManager[None, None, None]
class _LockProtocol(Protocol):
    def __call__(self, timeout: float | None = None) -> _LockContextManager: ...
_BLOCKING: float
_NON_BLOCKING: float
_BLOCKING_WITH_TIMEOUT: float
_DEFAULT_TIMEOUT: float
@contextmanager
def _acquire_lock_with_timeout(
    lock: Lock,
    timeout: float | None = None,
) -> Generator[None, None, None]: ...
def _unsafe_acquire_lock_with_timeout(lock: Lock, timeout: float | None = None) -> None: ...
@contextmanager
def _acquire_flock_with_timeout(
    flock: BaseFileLock,
    timeout: float | None = None,
) -> Generator[None, None, None]: ...
def _unsafe_acquire_flock_with_timeout(flock: BaseFileLock, timeout: float | None) -> None: ...
@contextmanager
def _acquire_many_impl_locks_with_timeout(
    *impls: _CacheImpl,
    timeout: float | None = None,
) -> Generator[None, None, None]: ...
