# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from enum import Enum
from multiprocessing.connection import Connection
from typing import Any
from torch.distributed.checkpoint._experimental.checkpoint_writer import CheckpointWriter
from torch.distributed.checkpoint._experimental.types import RankInfo, STATE_DICT
logger: Logger
@dataclass
class CheckpointProcessConfig:
    subprocess_init_timeout_secs: int = 30
    subprocess_shutdown_timeout_secs: int = 60
class RequestType(Enum):
    PING = 'ping'
    WRITE_CHECKPOINT = 'write_checkpoint'
    TERMINATE_PROCESS = 'exit'
@dataclass
class WorkerRequest:
    request_type: RequestType
    payload: dict[str, Any]
@dataclass
class WorkerResponse:
    request_type: RequestType
    success: bool
    error_msg: str | None = None
    payload: dict[str, Any] | None = None
class CheckpointProcess:
    def __init__(
        self,
        rank_info: RankInfo,
        config: CheckpointProcessConfig,
        subprocess_init_fn: Callable[[Any], None],
        subprocess_init_args: tuple[Any, ...],
        checkpoint_writer_init_fn: Callable[..., CheckpointWriter],
        checkpoint_writer_init_args: dict[str, Any],
    ) -> None: ...
    def _create_subprocess(self, config: CheckpointProcessConfig) -> None: ...
    @staticmethod
    def _subprocess(
        sub_rank: int,
        rank_info: RankInfo,
        parent_pipe: Connection,
        subprocess_init_fn: Callable[[Any], None],
        subprocess_init_args: tuple[Any, ...],
        checkpoint_writer_init_fn: Callable[..., CheckpointWriter],
        checkpoint_writer_init_args: dict[str, Any],
    ) -> None: ...
    def _send(self, request_type: RequestType, payload: dict[str, Any]) -> None: ...
    def _recv(self) -> dict[str, Any] | None: ...
    def write(
        self,
        state_dict: STATE_DICT | Future[STATE_DICT],
        path: str,
        **kwargs: Any,
    ) -> Future[None] | None: ...
    def _write(
        self,
        state_dict: STATE_DICT | Future[STATE_DICT],
        path: str,
        **kwargs: Any,
    ) -> None: ...
    def close(self) -> None: ...
    _executor: ThreadPoolExecutor
    _rank_info: RankInfo
    _config: CheckpointProcessConfig
    _subprocess_init_fn: Callable[[Any], None]
    _subprocess_init_args: tuple[Any, ...]
    _checkpoint_writer_init_fn: Callable[..., CheckpointWriter]
    _checkpoint_writer_init_args: dict[str, Any]
    process: Any | None
    _parent_end: Connection[Any, Any] | None
    _child_end: Connection[Any, Any] | None
    process_creation_future: Future[None]
