# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from logging import Formatter, Logger, StreamHandler
from typing import TextIO
from collections.abc import Callable, Sequence
from typing import Any, TypeVar
from typing_extensions import ParamSpec
logger: Logger
console_handler: StreamHandler[TextIO]
formatter: Formatter
_P = ParamSpec('_P')
_R = TypeVar('_R')
class StrobelightCLIProfilerError(Exception): ...
def _pid_namespace_link(pid: int | None = None) -> str: ...
def _pid_namespace(pid: int | None = None) -> int: ...
def _command_to_string(command: Sequence[str]) -> str: ...
class StrobelightCLIFunctionProfiler:
    _lock: LockType = ...
    def __init__(
        self,
        *,
        stop_at_error: bool = False,
        max_profile_duration_sec: int = ...,
        sample_each: float = 10000000.0,
        run_user_name: str = 'pytorch-strobelight-ondemand',
        timeout_wait_for_running_sec: int = 60,
        timeout_wait_for_finished_sec: int = 60,
        recorded_env_variables: list[str] | None = None,
        sample_tags: list[str] | None = None,
        stack_max_len: int = 127,
        async_stack_max_len: int = 127,
    ) -> None: ...
    def _run_async(self) -> None: ...
    def _wait_for_running(self, counter: int = 0) -> None: ...
    def _stop_run(self) -> None: ...
    def _get_results(self) -> None: ...
    def _stop_strobelight_no_throw(self, collect_results: bool) -> None: ...
    def _start_strobelight(self) -> bool: ...
    def profile(
        self,
        work_function: Callable[_P, _R],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> _R | None: ...
    stop_at_error: bool
    max_profile_duration_sec: int
    sample_each: float
    run_user_name: str
    timeout_wait_for_running_sec: int
    timeout_wait_for_finished_sec: int
    current_run_id: int | None
    profile_result: list[str] | None
    sample_tags: list[str] | None
def strobelight(
    profiler: StrobelightCLIFunctionProfiler | None = None,
    **kwargs: Any,
) -> Callable[[Callable[_P, _R]], Callable[_P, _R | None]]: ...
