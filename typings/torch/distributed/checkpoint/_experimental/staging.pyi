# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import Stream
import abc
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar
from torch.distributed.checkpoint._state_dict_stager import StateDictStager
from torch.distributed.checkpoint._experimental.types import STATE_DICT
T = TypeVar('T')
class CheckpointStager(abc.ABC):
    @abc.abstractmethod
    def stage(self, state_dict: STATE_DICT, **kwargs: Any) -> STATE_DICT | Future[STATE_DICT]: ...
    @abc.abstractmethod
    def close(self) -> None: ...
@dataclass
class CheckpointStagerConfig:
    use_pinned_memory: bool = True
    use_shared_memory: bool = True
    use_async_staging: bool = True
    use_non_blocking_copy: bool = True
class DefaultStager(CheckpointStager):
    def __init__(self, config: CheckpointStagerConfig = ...) -> None: ...
    def stage(self, state_dict: STATE_DICT, **kwargs: Any) -> STATE_DICT | Future[STATE_DICT]: ...
    def _stage(self, state_dict: STATE_DICT, **kwargs: Any) -> STATE_DICT: ...
    def close(self) -> None: ...
    _config: CheckpointStagerConfig
    _state_dict_stager: StateDictStager
    _staging_executor: ThreadPoolExecutor | None
    _staging_stream: Stream | None
