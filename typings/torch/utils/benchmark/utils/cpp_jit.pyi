# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from typing import Any
from torch.utils.benchmark.utils._stubs import CallgrindModuleType, TimeitModuleType
LOCK: LockType
SOURCE_ROOT: str
_BUILD_ROOT: str | None
def _get_build_root() -> str: ...
CXX_FLAGS: list[str] | None
EXTRA_INCLUDE_PATHS: list[str]
CONDA_PREFIX: str | None
COMPAT_CALLGRIND_BINDINGS: CallgrindModuleType | None
def get_compat_bindings() -> CallgrindModuleType: ...
def _compile_template(
    *,
    stmt: str,
    setup: str,
    global_setup: str,
    src: str,
    is_standalone: bool,
) -> Any: ...
def compile_timeit_template(*, stmt: str, setup: str, global_setup: str) -> TimeitModuleType: ...
def compile_callgrind_template(*, stmt: str, setup: str, global_setup: str) -> str: ...
