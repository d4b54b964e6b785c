# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import functools
from torch._inductor.utils import clear_on_fresh_cache
log: Logger
@clear_on_fresh_cache
@functools.lru_cache(1)
def get_xpu_arch() -> str | None: ...
@clear_on_fresh_cache
@functools.lru_cache(1)
def get_xpu_version() -> str | None: ...
