# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from functools import cache
from typing import TypeVar
T = TypeVar('T')
def _is_force_disable_caches() -> bool: ...
@cache
def _env_var_val(env_var: str, default: T) -> str | T: ...
@cache
def _env_var_config(env_var: str, default: bool) -> bool: ...
@cache
def _versioned_config(
    jk_name: str,
    this_version: int,
    oss_default: bool,
    env_var_override: str | None = None,
) -> bool: ...
_CACHING_MODULE_VERSION: int
_CACHING_MODULE_VERSION_JK: str
_CACHING_MODULE_OSS_DEFAULT: bool
_CACHING_MODULE_ENV_VAR_OVERRIDE: str
def _is_caching_module_enabled_base() -> bool: ...
def IS_CACHING_MODULE_ENABLED() -> bool: ...
_DUMP_MEMOIZER_CACHE_ENV_VAR: str
_DUMP_MEMOIZER_CACHE_DEFAULT: bool
IS_DUMP_MEMOIZER_CACHE_ENABLED: Callable[[], bool]
_CACHE_DUMP_FILE_PATH_ENV_VAR: str
_CACHE_DUMP_FILE_PATH_DEFAULT: str | None
CACHE_DUMP_FILE_PATH: Callable[[], str | None]
