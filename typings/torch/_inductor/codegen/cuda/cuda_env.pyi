# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import functools
from torch._inductor.utils import clear_on_fresh_cache
log: Logger
@clear_on_fresh_cache
@functools.lru_cache(1)
def get_cuda_arch() -> str | None: ...
@clear_on_fresh_cache
@functools.lru_cache(1)
def is_datacenter_blackwell_arch() -> bool: ...
@clear_on_fresh_cache
@functools.lru_cache(1)
def get_cuda_version() -> str | None: ...
@functools.cache
def nvcc_exist(nvcc_path: str | None = 'nvcc') -> bool: ...
