# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.elastic.multiprocessing import api as api
from typing import Any
from collections.abc import Callable
from torch.distributed.elastic.multiprocessing.api import (
    _validate_full_rank as _validate_full_rank,
    DefaultLogsSpecs as DefaultLogsSpecs,
    LogsDest as LogsDest,
    LogsSpecs as LogsSpecs,
    MultiprocessContext as MultiprocessContext,
    PContext as PContext,
    ProcessFailure as ProcessFailure,
    RunProcsResult as RunProcsResult,
    SignalException as SignalException,
    Std as Std,
    SubprocessContext as SubprocessContext,
    to_map as to_map,
)
from torch.distributed.elastic.utils.logging import get_logger as get_logger
from torch.numa.binding import NumaOptions as NumaOptions
def start_processes(
    name: str,
    entrypoint: Callable[..., Any] | str,
    args: dict[int, tuple[Any, ...]],
    envs: dict[int, dict[str, str]],
    logs_specs: LogsSpecs,
    log_line_prefixes: dict[int, str] | None = None,
    start_method: str = 'spawn',
    numa_options: NumaOptions | None = None,
    duplicate_stdout_filters: list[str] | None = None,
    duplicate_stderr_filters: list[str] | None = None,
) -> PContext: ...
__all__ = [
    'start_processes',
    'MultiprocessContext',
    'PContext',
    'ProcessFailure',
    'RunProcsResult',
    'SignalException',
    'Std',
    'LogsDest',
    'LogsSpecs',
    'DefaultLogsSpecs',
    'SubprocessContext',
    'to_map',
]
