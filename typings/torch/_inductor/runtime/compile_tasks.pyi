# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import functools
from types import ModuleType
from typing import Any
from collections.abc import Callable
from torch._inductor.runtime.triton_heuristics import CachingAutotuner
def _reload_python_module(key: str, path: str, set_sys_modules: bool = True) -> ModuleType: ...
@functools.cache
def _set_triton_ptxas_path() -> None: ...
def _set_triton_libdevice_path() -> None: ...
def _set_triton_libdevice_path_impl() -> None: ...
_WORKER_CACHE_ENV_VARS: tuple[str, str]
_last_applied_cache_env: dict[str, str | None] | None
def _apply_subprocess_env_and_clear_caches(extra_env: dict[str, str | None]) -> None: ...
def _worker_compile_pycodecache_kernel(
    kernel_name: str,
    source_code: str,
    main_suffix: str,
    extra_env: dict[str, str | None],
    precompile_metadata: dict[str, Any] | None = None,
) -> tuple[str, str, int]: ...
def _worker_compile_triton(
    load_kernel: Callable[[], CachingAutotuner],
    extra_env: dict[str, str | None],
    extra_config: dict[str, Any],
) -> tuple[CachingAutotuner, int]: ...
