# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import abc
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any
from torch.distributed.checkpoint._experimental.barriers import Barrier
from torch.distributed.checkpoint._experimental.types import RankInfo, STATE_DICT
logger: Logger
class WriterHook(abc.ABC):
    @abc.abstractmethod
    def pre_commit(self, path: str, **kwargs: dict[str, Any]) -> None: ...
    @abc.abstractmethod
    def post_commit(self, path: str, **kwargs: dict[str, Any]) -> None: ...
@dataclass
class CheckpointWriterConfig:
    write_barrier_timeout_secs: int = 600
class CheckpointWriter:
    def __init__(
        self,
        config: CheckpointWriterConfig,
        rank_info: RankInfo,
        barrier: Barrier | None = None,
        commit_hook: WriterHook | None = None,
    ) -> None: ...
    def write(
        self,
        path: str,
        state_dict: STATE_DICT,
        **kwargs: dict[str, Any],
    ) -> Future[None] | None: ...
    def close(self) -> None: ...
    _config: CheckpointWriterConfig
    _rank_info: RankInfo
    _commit_hook: WriterHook | None
    _barrier: Barrier | None
