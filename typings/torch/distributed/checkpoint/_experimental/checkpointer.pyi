# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import abc
from concurrent.futures import Future
from typing import Any, TypeVar
from torch.distributed.checkpoint._experimental.checkpoint_process import CheckpointProcess
from torch.distributed.checkpoint._experimental.checkpoint_reader import CheckpointReader
from torch.distributed.checkpoint._experimental.checkpoint_writer import CheckpointWriter
from torch.distributed.checkpoint._experimental.staging import CheckpointStager
from torch.distributed.checkpoint._experimental.types import STATE_DICT
logger: Logger
LOG_INTERVAL: int
T = TypeVar('T')
class Checkpointer(abc.ABC):
    @abc.abstractmethod
    def save(
        self,
        path: str,
        state_dict: STATE_DICT,
        **kwargs: dict[str, Any],
    ) -> tuple[Future, Future] | None: ...
    @abc.abstractmethod
    def load(
        self,
        path: str,
        state_dict: STATE_DICT | None = None,
        *,
        default_map_location: Any = None,
        strict: bool = False,
        **kwargs: dict[str, Any],
    ) -> STATE_DICT: ...
    @abc.abstractmethod
    def close(self) -> None: ...
class SyncCheckpointer(Checkpointer):
    def __init__(self, writer: CheckpointWriter, reader: CheckpointReader) -> None: ...
    def save(
        self,
        path: str,
        state_dict: STATE_DICT,
        **kwargs: dict[str, Any],
    ) -> tuple[Future, Future] | None: ...
    def load(
        self,
        path: str,
        state_dict: STATE_DICT | None = None,
        *,
        default_map_location: Any = None,
        strict: bool = False,
        **kwargs: dict[str, Any],
    ) -> STATE_DICT: ...
    def close(self) -> None: ...
    _writer: CheckpointWriter
    _reader: CheckpointReader
class AsyncCheckpointer(Checkpointer):
    def __init__(
        self,
        checkpoint_stager: CheckpointStager,
        checkpoint_process: CheckpointProcess,
        reader: CheckpointReader,
    ) -> None: ...
    def save(
        self,
        path: str,
        state_dict: STATE_DICT,
        **kwargs: Any,
    ) -> tuple[Future, Future] | None: ...
    def load(
        self,
        path: str,
        state_dict: STATE_DICT | None = None,
        *,
        default_map_location: Any = None,
        strict: bool = False,
        **kwargs: Any,
    ) -> STATE_DICT: ...
    def close(self) -> None: ...
    _reader: CheckpointReader
    _checkpoint_stager: CheckpointStager
    _checkpoint_process: CheckpointProcess
    _write_future: Future[Any] | None
