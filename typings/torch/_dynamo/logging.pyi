# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from itertools import count
import logging
from collections.abc import Callable
from typing import Any
disable_progress: bool
def get_loggers() -> list[logging.Logger]: ...
_step_counter: count[int]
num_steps: int
pbar: Any
def get_step_logger(logger: logging.Logger) -> Callable[..., None]: ...
