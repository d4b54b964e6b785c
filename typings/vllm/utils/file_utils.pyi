# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path
from typing import IO
logger: _VllmLogger
@contextmanager
def atomic_writer(
    filepath: str | Path,
    mode: str = 'w',
    encoding: str | None = None,
) -> Generator[IO]: ...
