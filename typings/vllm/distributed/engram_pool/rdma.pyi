# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _ctypes import Structure
from socket import socket as _socket_socket
from subprocess import Popen
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Stream  # type: ignore[import-not-found, import-untyped]
from typing import ClassVar
from vllm.distributed.engram_pool.verbs import Device
from vllm.logger import _VllmLogger
import ctypes
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.engram_pool.memory import CuMem, SharedHost
from vllm.triton_utils import tl, triton
logger: _VllmLogger
SQ_DEPTH: int
REQUEST_DEPTH: int
MIN_CHAIN: tl.constexpr
MAX_CHAIN: tl.constexpr
TIMEOUT_NS: int
class _RequestWQE(ctypes.Structure):
    _fields_: ClassVar[list[tuple[str, type[Structure]]]] = ...
def _word(struct, field: str, word_bytes: int) -> tl.constexpr: ...
WR_BYTES: tl.constexpr
SGE_BYTES: tl.constexpr
WR_WORDS: tl.constexpr
SGE_WORDS: tl.constexpr
_WR_NEXT: Any
_WR_SG_LIST: Any
_WR_NUM_SGE: Any
_WR_SEND_FLAGS: Any
_WR_REMOTE_ADDR: Any
_WR_RKEY: Any
_WR_SGE: Any
_WR_DATA: tl.constexpr
_WRITE: tl.constexpr
_READ: tl.constexpr
_SIGNALED: tl.constexpr
_INLINE_FENCE: tl.constexpr
WQE_BYTES: tl.constexpr
WQE_WORDS: tl.constexpr
_WQE_SEGMENTS: tl.constexpr
_WQE_OPCODE: Any
_WQE_QPN_DS: Any
_WQE_IMM: Any
_WQE_RADDR: Any
_WQE_RKEY: Any
_WQE_WRS: Any
_WQE_SGES: Any
_WRITE_IMM: tl.constexpr
def node_id() -> str: ...
def pick_device() -> str: ...
def _nearest(devices: list[str], gpu: int) -> list[str]: ...
@triton.jit
def _rdma_wr(word, wr_id, next, sg_list, num_sge, opcode, send_flags, addr, rkey): ...
@triton.jit
def _with_sge(value, word, at, addr, length, lkey): ...
@triton.jit
def _wr_layout(rows, ROWS_PER_WR, QPS): ...
@triton.jit(do_not_specialize=['num_items'])
def _plan_kernel(ids, meta, counts, owner_pos, remote_addr, keys, num_items, world, ticket, starts, wr_starts, wr_counts, used, TABLES: tl.constexpr, K: tl.constexpr, WORDS: tl.constexpr, ROWS_PER_WR: tl.constexpr, QPS: tl.constexpr, VG_P2: tl.constexpr, BLOCK: tl.constexpr): ...
@triton.jit(do_not_specialize=['num_items', 'rank', 'landing', 'landing_rkey', 'flags', 'flags_rkey', 'desc_lkey'])
def _wr_kernel(owner_pos, counts, remote_addr, keys, boxes, box_keys, desc, seq_ptr, landing, landing_rkey, flags, flags_rkey, num_items, world, rank, ticket, starts, wr_starts, wr_counts, used, box_rkeys, desc_lkey, queues, slots, BOX_BYTES: tl.constexpr, MAX_WRS: tl.constexpr, ROWS_PER_WR: tl.constexpr, QPS: tl.constexpr, VG_P2: tl.constexpr, WORDS: tl.constexpr, TABLES: tl.constexpr, K: tl.constexpr, BLOCK: tl.constexpr): ...
@triton.jit
def _last_program(ticket): ...
@triton.jit
def _fence_sys(): ...
@triton.jit
def _be32(x): ...
@triton.jit
def _with_be64(value, word, at, x): ...
@triton.jit
def _with_data_seg(value, word, at, length, lkey, addr): ...
@triton.jit
def _post_requests(vg, active, imm_wrs, sizes, group_first, group_first_wr, group_wrs, world, boxes, box_rkeys, desc_at, desc_lkey, queues, BOX_BYTES: tl.constexpr, MAX_WRS: tl.constexpr): ...
@triton.jit(do_not_specialize=['num_words', 'table'])
def _place_kernel(owner_pos, starts, landing, out, num_words, table, ready, TABLES: tl.constexpr, K: tl.constexpr, HOST: tl.constexpr, WORDS: tl.constexpr, BLOCK: tl.constexpr): ...
class RdmaTransport:
    def __init__(self, group, host_shards: bool, max_items: int, max_row_bytes: int, max_tables: int, rdma_inflight: int, thp_dir: str | None=None) -> None: ...
    def _watch(self, cq: int, channel: int, peers: dict[int, int]) -> None: ...
    def _fail(self) -> None: ...
    @staticmethod
    def _map_queues(qps: list[tuple[int, int]]) -> list[list[int]]: ...
    def rows_per_wr(self, row_bytes: int) -> int: ...
    def _all_gather(self, value) -> list: ...
    def _call(self, command: str, *args, fds: list[int] | None=None): ...
    def _register(self, memory: SharedHost | CuMem, access: int) -> list[int]: ...
    def shard(self, num_bytes: int, name: str) -> tuple[torch.Tensor, list, list]: ...
    def start(self, meta: torch.Tensor, ids: torch.Tensor, fetch) -> torch.Tensor | None: ...
    def wait(self, slots: torch.Tensor | None, table: int, out: torch.Tensor) -> None: ...
    def landed(self, slots: torch.Tensor | None, table: int) -> tuple | None: ...
    def _launch(self, kernel, grid, args: tuple, consts: dict) -> None: ...
    def close(self) -> None: ...
    group: Any
    host_shards: bool
    thp_dir: str | None
    rank: Any
    world: Any
    max_items: int
    max_tables: int
    node: str
    qps_per_peer: int
    _compiled: dict[tuple[Any, ...], Any]
    proc: Popen[bytes]
    sock: _socket_socket
    failed: Tensor
    failed_gpu: Tensor
    _fail_stream: Stream
    verbs: Device
    local_peers: set[int]
    max_sge: Any
    mtu: Any
    max_wrs: Any
    landing: Tensor
    flags: Tensor
    landing_at: int
    landing_rkey: int
    flags_at: int
    flags_rkey: int
    host_landing: bool
    _keep: list[SharedHost | CuMem]
    box_bytes: Any
    boxes: Tensor
    box_keys: Tensor
    box_rkeys: Tensor
    desc: Tensor
    desc_lkey: int
    queues: Tensor
    counts: Tensor
    starts: Tensor
    used: Tensor
    wr_starts: Tensor
    wr_counts: Tensor
    ticket: Tensor
    seq: Tensor
    landed_seq: Tensor
    ready: Tensor
    owner_pos: Tensor
    remote_addr: Tensor
    keys: Tensor
    slots: Tensor
