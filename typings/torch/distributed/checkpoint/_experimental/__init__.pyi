# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.checkpoint._experimental import (
    barriers as barriers,
    builder as builder,
    checkpoint_reader as checkpoint_reader,
    checkpoint_writer as checkpoint_writer,
    checkpointer as checkpointer,
    config as config,
    staging as staging,
    types as types,
    utils as utils,
)
from torch.distributed.checkpoint._experimental.barriers import (
    Barrier as Barrier,
    BarrierConfig as BarrierConfig,
    create_barrier_from_config as create_barrier_from_config,
    TCPStoreBarrier as TCPStoreBarrier,
)
from torch.distributed.checkpoint._experimental.builder import (
    make_async_checkpointer as make_async_checkpointer,
    make_sync_checkpointer as make_sync_checkpointer,
)
from torch.distributed.checkpoint._experimental.checkpoint_reader import (
    CheckpointReader as CheckpointReader,
)
from torch.distributed.checkpoint._experimental.checkpoint_writer import (
    CheckpointWriter as CheckpointWriter,
    CheckpointWriterConfig as CheckpointWriterConfig,
    WriterHook as WriterHook,
)
from torch.distributed.checkpoint._experimental.checkpointer import (
    AsyncCheckpointer as AsyncCheckpointer,
    Checkpointer as Checkpointer,
    SyncCheckpointer as SyncCheckpointer,
)
from torch.distributed.checkpoint._experimental.config import (
    CheckpointerConfig as CheckpointerConfig,
)
from torch.distributed.checkpoint._experimental.staging import (
    CheckpointStager as CheckpointStager,
    CheckpointStagerConfig as CheckpointStagerConfig,
    DefaultStager as DefaultStager,
)
from torch.distributed.checkpoint._experimental.types import (
    RankInfo as RankInfo,
    STATE_DICT as STATE_DICT,
)
from torch.distributed.checkpoint._experimental.utils import wrap_future as wrap_future
__all__ = [
    'Barrier',
    'TCPStoreBarrier',
    'CheckpointReader',
    'CheckpointWriter',
    'CheckpointWriterConfig',
    'WriterHook',
    'Checkpointer',
    'SyncCheckpointer',
    'AsyncCheckpointer',
    'CheckpointerConfig',
    'BarrierConfig',
    'create_barrier_from_config',
    'CheckpointStager',
    'CheckpointStagerConfig',
    'DefaultStager',
    'RankInfo',
    'STATE_DICT',
    'wrap_future',
    'make_sync_checkpointer',
    'make_async_checkpointer',
]
