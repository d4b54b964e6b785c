# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.distributed.engram_pool import (
    group as group,
    nvlink as nvlink,
    rdma as rdma,
    rows as rows,
)
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event, Stream  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.breakable_cudagraph import (
    eager_break_during_capture as eager_break_during_capture,
)
from vllm.distributed.engram_pool.group import (
    PeerGroup as PeerGroup,
    join_peer_group as join_peer_group,
)
from vllm.distributed.engram_pool.rows import landed_row as landed_row
from vllm.logger import init_logger as init_logger
from vllm.utils.math_utils import cdiv as cdiv, round_up as round_up
from vllm.utils.torch_utils import current_stream as current_stream
from vllm.distributed.engram_pool.nvlink import NvlinkTransport as NvlinkTransport
from vllm.distributed.engram_pool.rdma import RdmaTransport as RdmaTransport
logger: _VllmLogger
_ROW_ALIGN: int
@dataclass(eq=False)
class EngramTable:
    num_rows: int
    row_bytes: int
    row_stride: int
    row_start: int
    shard: torch.Tensor
    _meta: torch.Tensor
    _keep: list[Any]
    _loaded: bool = False
class Landed(NamedTuple):
    rows: torch.Tensor
    slots: torch.Tensor
    ready: torch.Tensor
    placed: bool
class EngramFetch:
    def __init__(self, pool: EngramPool, shape: tuple[int, ...]) -> None: ...
    @cached_property
    def rows(self) -> torch.Tensor: ...
    def wait(self, index: int) -> torch.Tensor: ...
    def landed(self, index: int) -> Landed: ...
    pool: EngramPool
    shape: tuple[int, ...]
    row_stride: int
    state: Any
class EngramPool:
    def __init__(
        self,
        group: PeerGroup,
        transport: str,
        host_shards: bool,
        max_items: int,
        max_row_bytes: int,
        max_tables: int = 1,
        rdma_inflight: int = 8,
        fetch_mode: str = 'sync',
        thp_dir: str | None = None,
    ) -> None: ...
    def _check_same(self, identity: tuple[Any, ...]) -> None: ...
    def table(self, num_rows: int, row_bytes: int, name: str = '') -> EngramTable: ...
    def ready(self, table: EngramTable) -> None: ...
    def _meta(self, tables: list[EngramTable]) -> torch.Tensor: ...
    def _output(self, numel: int) -> torch.Tensor: ...
    def start(self, tables: list[EngramTable], ids: torch.Tensor) -> EngramFetch: ...
    def lookup(self, tables: list[EngramTable], ids: torch.Tensor) -> torch.Tensor: ...
    def close(self) -> None: ...
    group: PeerGroup
    fetch_mode: str
    host_shards: bool
    max_row_bytes: int
    max_items: int
    max_tables: int
    transport: NvlinkTransport | RdmaTransport
    _where: str
    _buffer: Tensor | None
    _metas: dict[tuple[int, ...], Tensor]
@cache
def get_engram_pool(max_items: int, max_row_bytes: int, max_tables: int = 1) -> EngramPool: ...
class EngramPrefetch:
    def __init__(
        self,
        pool: EngramPool,
        tables: list[EngramTable],
        consume: Callable[[EngramFetch, int], None],
    ) -> None: ...
    def start(self, ids: torch.Tensor) -> None: ...
    def wait(self, index: int) -> None: ...
    @eager_break_during_capture
    def _start_async(self, ids: torch.Tensor) -> None: ...
    @eager_break_during_capture
    def _wait_async(self, index: int) -> None: ...
    pool: EngramPool
    tables: list[EngramTable]
    consume: Callable[[EngramFetch, int], None]
    _async: bool
    _fetch: EngramFetch | None
    _stream: Stream
    _done: list[Event]
__all__ = [
    'EngramFetch',
    'EngramPool',
    'EngramPrefetch',
    'EngramTable',
    'Landed',
    'PeerGroup',
    'get_engram_pool',
    'join_peer_group',
    'landed_row',
]
