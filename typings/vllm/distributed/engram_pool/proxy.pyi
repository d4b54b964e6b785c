# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _ctypes import Array
from collections import deque
from socket import socket as _socket_socket
from typing import Any
from vllm.distributed.engram_pool.verbs import Device, ibv_recv_wr, ibv_wc
import ctypes
import socket
WR_BYTES: int
SGE_BYTES: int
RECV_DEPTH: int
CHAINS_PER_TURN: int
SMALL_WRS: int
def chain_length(num_wrs: int, qps: int) -> int: ...
def mailbox_bytes(max_wrs: int, max_items: int) -> int: ...
def _check(wc: ctypes.Array, count: int, what: str) -> None: ...
class Owner:
    def __init__(self, sock: socket.socket) -> None: ...
    def serve(self) -> None: ...
    def start(self) -> None: ...
    def init(
        self,
        device: Any,
        world: Any,
        rank: Any,
        qps_per_peer: Any,
        sq_depth: Any,
        max_large: Any,
    ) -> dict[Any, Any]: ...
    def connect(
        self,
        peers: Any,
        requesters: Any,
        box_sizes: Any,
        max_tables: Any,
    ) -> list[Any]: ...
    def map_peer(self, pid: Any, fd: Any, size: Any) -> tuple[Any, Any]: ...
    def register(self, kind: Any, size: Any, iova: Any, access: Any, fds: Any) -> Any: ...
    def run(self) -> None: ...
    def fits(self, request: _Request) -> bool: ...
    def retire(self) -> None: ...
    sock: _socket_socket
    keep: list[Any]
    device: Device
    world: Any
    rank: Any
    gatherers: list[Any | int]
    data_cq: int
    recv_cq: int
    recv_channel: int
    qps: dict[int, list[int]]
    qpns: list[list[int]]
    receivers: dict[int, tuple[int, int]]
    by_qpn: dict[int, int]
    loopback: list[tuple[int, int]]
    data_wc: Array[ibv_wc]
    room: dict[int, Any]
    large: dict[int, int]
    large_total: int
    max_large: Any | int
    chains: dict[int, deque[Any]]
    recv_wr: ibv_recv_wr
    box_sizes: Any
    box_starts: list[Any]
    boxes: int
class _Request:
    def __init__(self, qps: list[int], box: int, num_wrs: int) -> None: ...
    @property
    def next_qp(self) -> int: ...
    @property
    def next_wr(self) -> int: ...
    @property
    def next_wrs(self) -> int: ...
    qps: list[int]
    box: int
    num_wrs: int
    large: bool
    chain: int
    chains: int
    posted: int
def main() -> None: ...
MIN_CHAIN: int
MAX_CHAIN: int
