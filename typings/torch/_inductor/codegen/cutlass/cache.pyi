# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import functools
from typing import Any
from torch._inductor.utils import clear_on_fresh_cache
log: Logger
CONFIG_PREFIX: str
def get_config_request_key(arch: str, toolkit_version: str, instantiation_level: str) -> str: ...
def _generate_config_filename(request_key: str) -> str: ...
@clear_on_fresh_cache
@functools.cache
def maybe_fetch_ops(device_type: str) -> list[Any] | None: ...
