# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _ctypes import Structure
from socket import socket as _socket_socket
from subprocess import Popen
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Stream  # type: ignore[import-not-found, import-untyped]
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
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
def _word(struct: Any, field: str, word_bytes: int) -> tl.constexpr: ...
WR_BYTES: tl.constexpr
SGE_BYTES: tl.constexpr
WR_WORDS: tl.constexpr
SGE_WORDS: tl.constexpr
_WR_NEXT: constexpr
_WR_SG_LIST: constexpr
_WR_NUM_SGE: constexpr
_WR_SEND_FLAGS: constexpr
_WR_REMOTE_ADDR: constexpr
_WR_RKEY: constexpr
_WR_SGE: constexpr
_WR_DATA: tl.constexpr
_WRITE: tl.constexpr
_READ: tl.constexpr
_SIGNALED: tl.constexpr
_INLINE_FENCE: tl.constexpr
WQE_BYTES: tl.constexpr
WQE_WORDS: tl.constexpr
_WQE_SEGMENTS: tl.constexpr
_WQE_OPCODE: constexpr
_WQE_QPN_DS: constexpr
_WQE_IMM: constexpr
_WQE_RADDR: constexpr
_WQE_RKEY: constexpr
_WQE_WRS: constexpr
_WQE_SGES: constexpr
_WRITE_IMM: tl.constexpr
def node_id() -> str: ...
def pick_device() -> str: ...
def _nearest(devices: list[str], gpu: int) -> list[str]: ...
@triton.jit
def _rdma_wr(
    word: Any,
    wr_id: Any,
    next: Any,
    sg_list: Any,
    num_sge: Any,
    opcode: Any,
    send_flags: Any,
    addr: Any,
    rkey: Any,
) -> Any: ...
@triton.jit
def _with_sge(value: Any, word: Any, at: Any, addr: Any, length: Any, lkey: Any) -> Any: ...
@triton.jit
def _wr_layout(rows: Any, ROWS_PER_WR: Any, QPS: Any) -> tuple[Any, Any, Any]: ...
@triton.jit(do_not_specialize=['num_items'])
def _plan_kernel(
    ids: Any,
    meta: Any,
    counts: Any,
    owner_pos: Any,
    remote_addr: Any,
    keys: Any,
    num_items: Any,
    world: Any,
    ticket: Any,
    starts: Any,
    wr_starts: Any,
    wr_counts: Any,
    used: Any,
    TABLES: tl.constexpr,
    K: tl.constexpr,
    WORDS: tl.constexpr,
    ROWS_PER_WR: tl.constexpr,
    QPS: tl.constexpr,
    VG_P2: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['num_items', 'rank', 'landing', 'landing_rkey', 'flags', 'flags_rkey', 'desc_lkey'])
def _wr_kernel(
    owner_pos: Any,
    counts: Any,
    remote_addr: Any,
    keys: Any,
    boxes: Any,
    box_keys: Any,
    desc: Any,
    seq_ptr: Any,
    landing: Any,
    landing_rkey: Any,
    flags: Any,
    flags_rkey: Any,
    num_items: Any,
    world: Any,
    rank: Any,
    ticket: Any,
    starts: Any,
    wr_starts: Any,
    wr_counts: Any,
    used: Any,
    box_rkeys: Any,
    desc_lkey: Any,
    queues: Any,
    slots: Any,
    BOX_BYTES: tl.constexpr,
    MAX_WRS: tl.constexpr,
    ROWS_PER_WR: tl.constexpr,
    QPS: tl.constexpr,
    VG_P2: tl.constexpr,
    WORDS: tl.constexpr,
    TABLES: tl.constexpr,
    K: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
@triton.jit
def _last_program(ticket: Any) -> Any: ...
@triton.jit
def _fence_sys() -> None: ...
@triton.jit
def _be32(x: Any) -> Any: ...
@triton.jit
def _with_be64(value: Any, word: Any, at: Any, x: Any) -> Any: ...
@triton.jit
def _with_data_seg(value: Any, word: Any, at: Any, length: Any, lkey: Any, addr: Any) -> Any: ...
@triton.jit
def _post_requests(
    vg: Any,
    active: Any,
    imm_wrs: Any,
    sizes: Any,
    group_first: Any,
    group_first_wr: Any,
    group_wrs: Any,
    world: Any,
    boxes: Any,
    box_rkeys: Any,
    desc_at: Any,
    desc_lkey: Any,
    queues: Any,
    BOX_BYTES: tl.constexpr,
    MAX_WRS: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['num_words', 'table'])
def _place_kernel(
    owner_pos: Any,
    starts: Any,
    landing: Any,
    out: Any,
    num_words: Any,
    table: Any,
    ready: Any,
    TABLES: tl.constexpr,
    K: tl.constexpr,
    HOST: tl.constexpr,
    WORDS: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
class RdmaTransport:
    def __init__(
        self,
        group: Any,
        host_shards: bool,
        max_items: int,
        max_row_bytes: int,
        max_tables: int,
        rdma_inflight: int,
        thp_dir: str | None = None,
    ) -> None: ...
    def _watch(self, cq: int, channel: int, peers: dict[int, int]) -> None: ...
    def _fail(self) -> None: ...
    @staticmethod
    def _map_queues(qps: list[tuple[int, int]]) -> list[list[int]]: ...
    def rows_per_wr(self, row_bytes: int) -> int: ...
    def _all_gather(self, value: Any) -> list[Any]: ...
    def _call(self, command: str, *args: Any, fds: list[int] | None = None) -> Any: ...
    def _register(self, memory: SharedHost | CuMem, access: int) -> list[int]: ...
    def shard(self, num_bytes: int, name: str) -> tuple[torch.Tensor, list[Any], list[Any]]: ...
    def start(self, meta: torch.Tensor, ids: torch.Tensor, fetch: Any) -> torch.Tensor | None: ...
    def wait(self, slots: torch.Tensor | None, table: int, out: torch.Tensor) -> None: ...
    def landed(self, slots: torch.Tensor | None, table: int) -> tuple[Any, ...] | None: ...
    def _launch(
        self,
        kernel: Any,
        grid: Any,
        args: tuple[Any, ...],
        consts: dict[Any, Any],
    ) -> None: ...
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
