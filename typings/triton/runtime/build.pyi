# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.runtime.cache import CacheManager
import functools
import importlib.util
from types import ModuleType
@functools.lru_cache()
def _find_compiler(language: str) -> str: ...
def _language_from_filename(source_name: str) -> str: ...
def _build(
    name: str,
    src: str,
    srcdir: str,
    library_dirs: list[str],
    include_dirs: list[str],
    libraries: list[str],
    ccflags: list[str],
    language: str = 'c',
) -> str: ...
def _library_flag(lib: str) -> str: ...
@functools.lru_cache
def platform_key() -> str: ...
def _get_file_extension(language: Any) -> str: ...
def _load_module_from_path(name: str, path: str) -> ModuleType: ...
def _get_cache_manager(src: bytes, config: dict[str, list[str] | None]) -> CacheManager: ...
def _compile_so(
    src: bytes,
    src_path: str,
    name: str,
    library_dirs: list[str] | None,
    include_dirs: list[str] | None,
    libraries: list[str] | None,
    ccflags: list[str] | None,
    load_module: bool,
    language: str,
) -> Any: ...
def _compile_so_from_file(
    src_path: str,
    name: str,
    library_dirs: list[str] | None,
    include_dirs: list[str] | None,
    libraries: list[str] | None,
    ccflags: list[str] | None,
    load_module: bool,
) -> Any: ...
def _compile_so_from_src(
    src: str,
    name: str,
    library_dirs: list[str] | None,
    include_dirs: list[str] | None,
    libraries: list[str] | None,
    ccflags: list[str] | None,
    language: Any,
    load_module: bool,
) -> Any: ...
def compile_so_from_file(
    src_path: str,
    name: str,
    library_dirs: list[str] | None = None,
    include_dirs: list[str] | None = None,
    libraries: list[str] | None = None,
    ccflags: list[str] | None = None,
) -> str: ...
def compile_so_from_src(
    src: str,
    name: str,
    library_dirs: list[str] | None = None,
    include_dirs: list[str] | None = None,
    libraries: list[str] | None = None,
    ccflags: list[str] | None = None,
    language: Any = 'c',
) -> str: ...
def compile_module_from_file(
    src_path: str,
    name: str,
    library_dirs: list[str] | None = None,
    include_dirs: list[str] | None = None,
    libraries: list[str] | None = None,
    ccflags: list[str] | None = None,
) -> ModuleType: ...
def compile_module_from_src(
    src: str,
    name: str,
    library_dirs: list[str] | None = None,
    include_dirs: list[str] | None = None,
    libraries: list[str] | None = None,
    ccflags: list[str] | None = None,
    language: Any = 'c',
) -> ModuleType: ...
