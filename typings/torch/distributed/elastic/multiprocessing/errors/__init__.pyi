# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.elastic.multiprocessing.errors import (
    error_handler as error_handler,
    handlers as handlers,
)
from logging import Logger
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar
from typing_extensions import ParamSpec
from torch.distributed.elastic.utils.logging import get_logger as get_logger
from torch.distributed.elastic.multiprocessing.errors.error_handler import (
    ErrorHandler as ErrorHandler,
)
from torch.distributed.elastic.multiprocessing.errors.handlers import (
    get_error_handler as get_error_handler,
)
logger: Logger
JSON = dict[str, Any]
_EMPTY_ERROR_DATA: dict[str, Any]
_NOT_AVAILABLE: str
_R = TypeVar('_R')
_P = ParamSpec('_P')
@dataclass
class ProcessFailure:
    local_rank: int
    pid: int
    exitcode: int
    error_file: str
    error_file_data: JSON = field(init=False)
    message: str = field(init=False)
    timestamp: int = field(init=False)
    def __post_init__(self) -> None: ...
    def _get_error_data(self, error_file_data: dict[str, Any]) -> tuple[str, int]: ...
    def _set_no_reply_file(self) -> None: ...
    def signal_name(self) -> str: ...
    def timestamp_isoformat(self) -> Any: ...
GlobalRank = int
_FAILURE_FORMAT_TEMPLATE: str
_MSG_FORMAT_TEMPLATE: str
class ChildFailedError(Exception):
    def __init__(self, name: str, failures: dict[GlobalRank, ProcessFailure]) -> None: ...
    def get_first_failure(self) -> tuple[GlobalRank, ProcessFailure]: ...
    def format_msg(self, boarder_delim: Any = '=', section_delim: Any = '-') -> Any: ...
    def _format_failure(self, idx: int, rank: int, failure: ProcessFailure) -> tuple[str, int]: ...
    name: str
    failures: dict[int, ProcessFailure]
def record(
    fn: Callable[_P, _R],
    error_handler: ErrorHandler | None = None,
) -> Callable[_P, _R | None]: ...
__all__ = ['ProcessFailure', 'ChildFailedError', 'record', 'ErrorHandler', 'get_error_handler']
