# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Generator
from contextlib import contextmanager
from contextvars import ContextVar
from vllm.config import VllmConfig
_outside_cumem: ContextVar[bool]
@contextmanager
def capture_outside_cumem_pool() -> Generator[None]: ...
@contextmanager
def capture_pool(
    pool: tuple[int, int] | None,
    vllm_config: VllmConfig,
) -> Generator[tuple[int, int] | None]: ...
