# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.profiler.hooks.hook import Hook
from triton.profiler.mode import BaseMode
from typing import Optional, Union
DEFAULT_PROFILE_NAME: str
def _select_backend() -> str: ...
def _get_mode_str(backend: str, mode: Optional[Union[str, BaseMode]]) -> str: ...
def _check_env(backend: str) -> None: ...
def start(
    name: Optional[str] = None,
    *,
    context: Optional[str] = 'shadow',
    data: Optional[str] = 'tree',
    backend: Optional[str] = None,
    mode: Optional[Union[str, BaseMode]] = None,
    hook: Optional[Union[str, Hook]] = None,
) -> Optional[int]: ...
def activate(session: Optional[int] = None) -> None: ...
def deactivate(session: Optional[int] = None, flushing: bool = False) -> None: ...
def finalize(session: Optional[int] = None, output_format: Optional[str] = '') -> None: ...
def _profiling(
    func: Any,
    name: Optional[str] = None,
    context: Optional[str] = 'shadow',
    data: Optional[str] = 'tree',
    backend: Optional[str] = None,
    mode: Optional[str] = None,
    hook: Optional[Union[str, Hook]] = None,
): ...
def profile(
    func: Any = None,
    *,
    name: Optional[str] = None,
    context: Optional[str] = 'shadow',
    data: Optional[str] = 'tree',
    backend: Optional[str] = None,
    mode: Optional[str] = None,
    hook: Optional[Union[str, Hook]] = None,
): ...
