# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from dataclasses import dataclass, field
from typing import Any
import msgspec
import torch  # type: ignore[import-not-found, import-untyped]
import zmq  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.ec_transfer.ec_connector.cpu.data.base import DataTransport
logger: _VllmLogger
_SHUTDOWN_SETTLE_MS: int
_UNSETTLED: list[MoRIIODataTransport]
class _PeerMetadata(msgspec.Struct):
    engine_desc: bytes
    mem_desc: bytes
    notify_path: str
@dataclass
class _Peer:
    engine_desc: Any
    session: Any
    notify: zmq.Socket
@dataclass
class _MoriXfer:
    status: Any
    notify: zmq.Socket
    notif_msg: bytes
    session: Any
    notified: bool = field(default=False)
def _merge_segments(
    local_offsets: list[int],
    remote_offsets: list[int],
    block_size: int,
) -> tuple[list[int], list[int], list[int]]: ...
class MoRIIODataTransport(DataTransport):
    def __init__(
        self,
        agent_name: str,
        region: torch.Tensor,
        block_size_bytes: int,
        host: str,
    ) -> None: ...
    def get_agent_metadata(self) -> bytes: ...
    def get_mem_descriptor(self) -> bytes: ...
    def add_remote_peer(self, metadata: bytes, mem_descriptor: bytes) -> str: ...
    def _deregister_remote_engine(self, engine_desc: Any) -> None: ...
    def remove_remote_peer(self, agent_name: str) -> None: ...
    def post_read(
        self,
        local_indices: list[int],
        agent_name: str,
        remote_indices: list[int],
        notif_msg: bytes,
    ) -> Any: ...
    def get_new_notifs(self) -> dict[str, list[bytes]]: ...
    def check_xfer_state(self, handle: Any) -> str: ...
    def release_xfer_handle(self, handle: Any) -> None: ...
    def xfer_in_flight(self, handle: Any) -> bool: ...
    def _reap_parked(self) -> None: ...
    def deregister(self) -> None: ...
    def region_in_use(self) -> bool: ...
    def _settle_parked(self) -> bool: ...
    _block_size: int
    _region: Tensor
    _peers: dict[str, _Peer]
    _parked: list[_MoriXfer]
    _local_mem: Any
    _ctx: Any
    _pull: zmq.Socket | None
    _engine: Any
    _base: int
    _agent_metadata: bytes
    _mem_descriptor_bytes: bytes
