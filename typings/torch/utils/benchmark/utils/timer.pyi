# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.utils.benchmark.utils.common import TaskSpec
import enum
from typing import overload, Any, NoReturn
from collections.abc import Callable
from torch.utils.benchmark.utils import common
from torch.utils.benchmark.utils._stubs import TimerClass, TimeitModuleType
from torch.utils.benchmark.utils.valgrind_wrapper import timer_interface as valgrind_timer_interface
def timer() -> float: ...
class Language(enum.Enum):
    PYTHON = 0
    CPP = 1
class CPPTimer:
    def __init__(
        self,
        stmt: str,
        setup: str,
        global_setup: str,
        timer: Callable[[], float],
        globals: dict[str, Any],
    ) -> None: ...
    def timeit(self, number: int) -> float: ...
    _stmt: str
    _setup: str
    _global_setup: str
    _timeit_module: TimeitModuleType | None
class Timer:
    _timer_cls: type[TimerClass] = ...
    def __init__(
        self,
        stmt: str = 'pass',
        setup: str = 'pass',
        global_setup: str = '',
        timer: Callable[[], float] = ...,
        globals: dict[str, Any] | None = None,
        label: str | None = None,
        sub_label: str | None = None,
        description: str | None = None,
        env: str | None = None,
        num_threads: int = 1,
        language: Language | str = ...,
    ) -> None: ...
    def _timeit(self, number: int) -> float: ...
    def timeit(self, number: int = 1000000) -> common.Measurement: ...
    def repeat(self, repeat: int = -1, number: int = -1) -> None: ...
    def autorange(self, callback: Callable[[int, float], NoReturn] | None = None) -> None: ...
    def _threaded_measurement_loop(
        self,
        number: int,
        time_hook: Callable[[], float],
        stop_hook: Callable[[list[float]], bool],
        min_run_time: float,
        max_run_time: float | None = None,
        callback: Callable[[int, float], NoReturn] | None = None,
    ) -> list[float]: ...
    def _estimate_block_size(self, min_run_time: float) -> int: ...
    def blocked_autorange(
        self,
        callback: Callable[[int, float], NoReturn] | None = None,
        min_run_time: float = 0.2,
    ) -> common.Measurement: ...
    def adaptive_autorange(
        self,
        threshold: float = 0.1,
        *,
        min_run_time: float = 0.01,
        max_run_time: float = 10.0,
        callback: Callable[[int, float], NoReturn] | None = None,
    ) -> common.Measurement: ...
    @overload
    def collect_callgrind(
        self,
        number: int,
        *,
        repeats: None,
        collect_baseline: bool,
        retain_out_file: bool,
    ) -> valgrind_timer_interface.CallgrindStats: ...
    @overload
    def collect_callgrind(
        self,
        number: int,
        *,
        repeats: int,
        collect_baseline: bool,
        retain_out_file: bool,
    ) -> tuple[valgrind_timer_interface.CallgrindStats, ...]: ...
    _globals: dict[str, Any]
    _language: Language
    _timer: TimerClass
    _task_spec: TaskSpec
__all__ = ['Timer', 'timer', 'Language']
