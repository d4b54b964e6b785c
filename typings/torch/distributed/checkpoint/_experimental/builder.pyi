# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
from torch.distributed.checkpoint._experimental.checkpoint_writer import (
    CheckpointWriter,
    WriterHook,
)
from torch.distributed.checkpoint._experimental.checkpointer import (
    AsyncCheckpointer,
    SyncCheckpointer,
)
from torch.distributed.checkpoint._experimental.config import CheckpointerConfig
from torch.distributed.checkpoint._experimental.types import RankInfo
def _get_default_rank_info() -> RankInfo: ...
def default_subprocess_init_fn(*_: Any) -> None: ...
def default_writer_init_fn(rank_info: RankInfo) -> CheckpointWriter: ...
def make_sync_checkpointer(
    config: CheckpointerConfig = ...,
    rank_info: RankInfo | None = None,
    commit_hook: WriterHook | None = None,
) -> SyncCheckpointer: ...
def make_async_checkpointer(
    config: CheckpointerConfig = ...,
    rank_info: RankInfo | None = None,
    subprocess_init_fn: Callable[..., None] = ...,
    subprocess_init_args: tuple[Any, ...] = (),
    checkpoint_writer_init_fn: Callable[..., CheckpointWriter] = ...,
    checkpoint_writer_init_args: dict[str, Any] | None = None,
) -> AsyncCheckpointer: ...
