# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _ctypes import Array, CFuncPtr, _CArgObject, _Pointer, _SimpleCData
from ctypes import _CFunctionType, c_ubyte
from typing import Any, ClassVar
import ctypes
from ctypes import (
    Structure,
    Union,
    c_char,
    c_int,
    c_int64,
    c_size_t,
    c_uint16,
    c_uint32,
    c_uint64,
    c_void_p,
)
from functools import cache
IBV_ACCESS_LOCAL_WRITE: int
IBV_ACCESS_REMOTE_WRITE: int
IBV_ACCESS_REMOTE_READ: int
IBV_ACCESS_RELAXED_ORDERING: int
IBV_QPT_RC: int
IBV_QP_STATE: int
IBV_QP_ACCESS_FLAGS: int
IBV_QP_PKEY_INDEX: int
IBV_QP_PORT: int
IBV_QP_AV: int
IBV_QP_PATH_MTU: int
IBV_QP_TIMEOUT: int
IBV_QP_RETRY_CNT: int
IBV_QP_RNR_RETRY: int
IBV_QP_RQ_PSN: int
IBV_QP_MAX_QP_RD_ATOMIC: int
IBV_QP_MIN_RNR_TIMER: int
IBV_QP_SQ_PSN: int
IBV_QP_MAX_DEST_RD_ATOMIC: int
IBV_QP_DEST_QPN: int
IBV_LINK_LAYER_INFINIBAND: int
MLX5_OPCODE_RDMA_WRITE_IMM: int
MLX5_SEND_WQE_BB: int
MLX5DV_OBJ_QP: int
NIC_READ: int
PEER_WRITE: int
PEER_ORDERED: int
def _fields(ctype: Any, names: str) -> list[Any]: ...
class ibv_device_attr(Structure):
    _fields_: ClassVar[list[tuple[str, type[c_uint16]] | tuple[str, type[Array[c_char]]] | Any]] = ...
class ibv_port_attr(Structure):
    _fields_: ClassVar[list[tuple[str, type[c_uint32]] | tuple[str, type[c_uint16]] | Any]] = ...
class ibv_qp_cap(Structure):
    _fields_: ClassVar[list[Any]] = ...
class ibv_qp_init_attr(Structure):
    _fields_: ClassVar[list[tuple[str, type[ibv_qp_cap]] | Any]] = ...
class ibv_gid(Union):
    _fields_: ClassVar[list[tuple[str, type[_SimpleCData[Any]] | type[_Pointer[Any]] | type[CFuncPtr] | type[Union] | type[Structure] | type[Array[Any]]] | tuple[str, type[_SimpleCData[Any]] | type[_Pointer[Any]] | type[CFuncPtr] | type[Union] | type[Structure] | type[Array[Any]], int]]] = ...
class ibv_global_route(Structure):
    _fields_: ClassVar[list[tuple[str, type] | Any]] = ...
class ibv_ah_attr(Structure):
    _fields_: ClassVar[list[tuple[str, type] | Any]] = ...
class ibv_qp_attr(Structure):
    _fields_: ClassVar[list[tuple[str, type[c_uint32]] | tuple[str, type[ibv_qp_cap]] | Any]] = ...
class ibv_sge(Structure):
    _fields_: ClassVar[list[tuple[str, type[c_uint64]] | Any]] = ...
class ibv_send_wr(Structure):
    _fields_: ClassVar[list[tuple[str, type[Array[c_uint64]]] | tuple[str, type[Array[c_ubyte]]] | tuple[str, type[c_uint32]] | tuple[str, type[c_uint64]] | Any]] = ...
class ibv_recv_wr(Structure):
    _fields_: ClassVar[list[tuple[str, type[c_int]] | tuple[str, type[c_uint64]] | Any]] = ...
class ibv_wc(Structure):
    _fields_: ClassVar[list[tuple[str, type[c_uint64]] | Any]] = ...
class ibv_mr(Structure):
    _fields_: ClassVar[list[tuple[str, type[c_size_t]] | Any]] = ...
class ibv_qp(Structure):
    _fields_: ClassVar[list[Any]] = ...
class ibv_context(Structure):
    _fields_: ClassVar[list[tuple[str, type[_SimpleCData[Any]] | type[_Pointer[Any]] | type[CFuncPtr] | type[Union] | type[Structure] | type[Array[Any]]] | tuple[str, type[_SimpleCData[Any]] | type[_Pointer[Any]] | type[CFuncPtr] | type[Union] | type[Structure] | type[Array[Any]], int]]] = ...
class mlx5dv_qp_queue(Structure):
    _fields_: ClassVar[list[tuple[str, type[c_void_p]] | Any]] = ...
class mlx5dv_qp(Structure):
    _fields_: ClassVar[list[tuple[str, type[c_int64]] | tuple[str, type[c_uint64]] | tuple[str, type[c_uint32]] | tuple[str, type[c_void_p]] | Any]] = ...
class mlx5dv_obj(Structure):
    _fields_: ClassVar[list[tuple[str, type[_SimpleCData[Any]] | type[_Pointer[Any]] | type[CFuncPtr] | type[Union] | type[Structure] | type[Array[Any]]] | tuple[str, type[_SimpleCData[Any]] | type[_Pointer[Any]] | type[CFuncPtr] | type[Union] | type[Structure] | type[Array[Any]], int]]] = ...
class mlx5_wqe_ctrl_seg(Structure):
    _pack_: ClassVar[int] = ...
    _fields_: ClassVar[list[tuple[str, type[c_uint32]] | tuple[str, type[c_uint16]] | tuple[str, type[c_ubyte]] | Any]] = ...
class mlx5_wqe_raddr_seg(Structure):
    _fields_: ClassVar[list[tuple[str, type[c_uint64]] | Any]] = ...
class mlx5_wqe_data_seg(Structure):
    _fields_: ClassVar[list[tuple[str, type[c_uint64]] | Any]] = ...
_post_send_t: type[_CFunctionType]
_post_recv_t: type[_CFunctionType]
_poll_cq_t: type[_CFunctionType]
_req_notify_cq_t: type[_CFunctionType]
@cache
def _lib() -> ctypes.CDLL: ...
def _check(result: Any, what: str) -> Any: ...
def _sysfs(device: str, *parts: str) -> str: ...
def active_devices() -> list[str]: ...
def device_numa_node(device: str) -> int: ...
def local_cpus(device: str) -> set[int]: ...
def _pick_gid_index(device: str) -> int: ...
class Device:
    def __init__(self, name: str) -> None: ...
    @property
    def mtu_bytes(self) -> int: ...
    def describe(self) -> str: ...
    def address(self) -> tuple[bytes, int]: ...
    def reg_host(self, address: int, num_bytes: int, access: int) -> tuple[int, int]: ...
    def reg_dmabuf(self, fd: int, address: int, num_bytes: int, access: int) -> tuple[int, int]: ...
    def create_cq(self, depth: int, wakeable: bool = False) -> tuple[int, int]: ...
    def notify_cq(self, cq: int) -> None: ...
    def cq_event(self, channel: int) -> None: ...
    def post_recv(self, qp: int, wr: ibv_recv_wr) -> None: ...
    def create_qp(
        self,
        send_cq: int,
        recv_cq: int,
        max_send_wr: int,
        max_send_sge: int = 1,
        max_inline: int = 0,
        max_recv_wr: int = 1,
    ) -> tuple[int, int]: ...
    def connect(self, qp: int, remote_qpn: int, remote: tuple[bytes, int]) -> None: ...
    @staticmethod
    def mlx5_queue(qp: int) -> mlx5dv_qp: ...
    def post_send(self, qp: int, wr: int) -> None: ...
    def poll_cq(self, cq: int, wc: ctypes.Array, num_entries: int) -> int: ...
    name: str
    context: Any
    pd: Any
    max_qp_wr: Any
    max_sge: Any
    max_cqe: Any
    rd_atomic: Any
    mtu: Any
    lid: Any
    is_ib: Any
    gid_index: int
    gid: ibv_gid
    _post_send: _CFunctionType
    _post_recv: _CFunctionType
    _poll_cq: _CFunctionType
    _req_notify_cq: _CFunctionType
    _bad: _CArgObject
    _event: tuple[c_void_p, c_void_p]
    _event_refs: tuple[_CArgObject, ...]
IBV_QPS_INIT: int
IBV_QPS_RTR: int
IBV_QPS_RTS: int
IBV_WR_RDMA_WRITE: int
IBV_WR_RDMA_READ: int
IBV_SEND_FENCE: int
IBV_SEND_SIGNALED: int
IBV_SEND_INLINE: int
