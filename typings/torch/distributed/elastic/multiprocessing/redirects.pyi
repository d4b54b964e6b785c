# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from contextlib import _GeneratorContextManager
from logging import Logger
from typing import Any
from contextlib import contextmanager
from functools import partial
IS_WINDOWS: bool
IS_MACOS: bool
logger: Logger
_WIN32_STD_HANDLE: dict[str, int]
def get_libc() -> Any: ...
libc: Any
def _c_std(stream: str) -> Any: ...
def _python_std(stream: str) -> Any: ...
_VALID_STD: set[str]
_kernel32: Any
_crt_dup: Any
_crt_dup2: Any
@contextmanager
def redirect(std: str, to_file: str) -> Any: ...
redirect_stdout: partial[_GeneratorContextManager[Any, None, None]]
redirect_stderr: partial[_GeneratorContextManager[Any, None, None]]
