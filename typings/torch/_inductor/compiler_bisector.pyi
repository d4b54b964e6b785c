# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import dataclasses
import functools
from collections.abc import Callable
from dataclasses import dataclass, field
SUBDIR_NAME: str
@dataclass
class Subsystem:
    name: str
@dataclass
class BisectSubsystem(Subsystem): ...
@dataclass
class BinarySubsystem(Subsystem): ...
@dataclass
class ConfigChange(BinarySubsystem):
    name: str = field(init=False)
    config_name: str
    config_field: str
    config_value: object
    def __post_init__(self) -> None: ...
BACKENDS: dict[str, list[Subsystem]]
subsystem_call_counter: dict[str, int]
@functools.cache
def get_env_val(env_str: str) -> str | None: ...
@dataclasses.dataclass
class BisectionResult:
    backend: str
    subsystem: str | None = None
    bisect_number: int | None = None
    debug_info: str | None = None
class CompilerBisector:
    bisection_enabled: bool = False
    in_process_cache: str | None = None
    @classmethod
    def clear_call_counter_debug_info(cls, backend_name: str, subsystem_name: str) -> None: ...
    @classmethod
    def reset_counters(cls) -> None: ...
    @classmethod
    def get_dir(cls) -> str: ...
    @classmethod
    def write_lines_to_file(
        cls,
        file_path: str,
        lines: list[str],
        *,
        append: bool = False,
    ) -> None: ...
    @classmethod
    def read_lines_from_file(cls, file_path: str) -> list[str]: ...
    @classmethod
    def update_run_state(cls, backend_name: str, subsystem: Subsystem, run_state: str) -> None: ...
    @classmethod
    def set_config_values(
        cls,
        backend: str,
        subsystem: str,
        config_data: dict[str, object],
    ) -> None: ...
    @classmethod
    def update_bisect_status(cls, backend_name: str, subsystem_name: str) -> None: ...
    @classmethod
    def update_bisect_range(
        cls,
        backend_name: str,
        subsystem_name: str,
        low: int,
        high: int,
    ) -> None: ...
    @classmethod
    def add_call_counter_debug_info(
        cls,
        backend_name: str,
        subsystem_name: str,
        call_counter: int,
        debug_info: str,
    ) -> None: ...
    @classmethod
    def get_call_counter_debug_info(
        cls,
        backend_name: str,
        subsystem_name: str,
        call_counter: int,
    ) -> str | None: ...
    @classmethod
    def get_backend(cls) -> str | None: ...
    @classmethod
    def get_subsystem(cls) -> str | None: ...
    @classmethod
    def get_subsystem_object(cls, backend_name: str, subsystem_name: str) -> Subsystem: ...
    @classmethod
    def get_run_state(cls, backend_name: str, subsystem_name: str) -> str | None: ...
    @classmethod
    def get_bisect_range(cls, backend_name: str, subsystem_name: str) -> tuple[int, int]: ...
    @classmethod
    def update_config_change(cls, backend: str, subsystem: ConfigChange) -> None: ...
    @classmethod
    def get_config_change(cls, config_name: str) -> dict[str, object] | None: ...
    @classmethod
    def delete_bisect_status(cls) -> None: ...
    @classmethod
    def get_system_counter(cls, name: str, increment: bool = True) -> int: ...
    @classmethod
    def disable_subsystem(
        cls,
        backend: str,
        subsystem: str,
        debug_info: Callable[[], str] | None = None,
    ) -> bool: ...
    @classmethod
    def advance_subsystem(
        cls,
        curr_backend: str,
        curr_subsystem: Subsystem,
    ) -> Subsystem | None: ...
    @classmethod
    def advance_backend(cls, curr_backend: str) -> str | None: ...
    @classmethod
    def process_subsystem(
        cls,
        curr_backend: str,
        curr_subsystem: Subsystem,
        fn: Callable[[], bool],
        cli_interface: bool = True,
    ) -> bool: ...
    @classmethod
    def initialize_system(cls) -> None: ...
    @classmethod
    def do_bisect(
        cls,
        fn: Callable[[], bool],
        cli_interface: bool = False,
    ) -> BisectionResult | None: ...
HELP_TEXT: str
def command_line_usage() -> None: ...
def get_is_bisection_enabled() -> bool: ...
