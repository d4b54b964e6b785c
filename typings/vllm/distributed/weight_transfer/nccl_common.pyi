# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import socket
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Protocol
from vllm.config.parallel import ParallelConfig
from vllm.distributed.device_communicators.pynccl import PyNcclCommunicator
from vllm.distributed.utils import StatelessProcessGroup
from vllm.distributed.weight_transfer.base import WeightTransferInitInfo
def decode_nccl_unique_id(
    *,
    master_address: str | None,
    master_port: int | None,
    nccl_unique_id_b64: str | None,
    ctx: str,
) -> bytes | None: ...
@dataclass(kw_only=True)
class NCCLWeightTransferInitInfo(WeightTransferInitInfo):
    master_address: str | None = None
    master_port: int | None = None
    rank_offset: int
    world_size: int
    nccl_unique_id_b64: str | None = field(default=None)
    packed: bool = False
    packed_buffer_size_bytes: int = ...
    packed_num_buffers: int = ...
    use_load_plan: bool = False
    metadata: list[tuple[str, str, list[int]]] | None = None
    def __post_init__(self) -> None: ...
    @property
    def nccl_unique_id_bytes(self) -> bytes | None: ...
def worker_init_payload(init_info: NCCLWeightTransferInitInfo) -> dict[Any, Any]: ...
def build_worker_init_payload(
    init_info: NCCLRendezvous,
    *,
    packed: bool = False,
    packed_buffer_size_bytes: int = ...,
    packed_num_buffers: int = ...,
    use_load_plan: bool = False,
    metadata: list[tuple[str, str, list[int]]] | None = None,
) -> dict[Any, Any]: ...
def run_trainer_rendezvous(
    *,
    init_worker: Callable[[], None],
    init_trainer: Callable[[], None],
) -> None: ...
class NCCLRendezvous(Protocol):
    master_address: str
    master_port: int
    world_size: int
def _require_usable_communicator(comm: PyNcclCommunicator) -> PyNcclCommunicator: ...
def stateless_init_metadata_group(
    master_address: str,
    master_port: int,
    rank: int,
    world_size: int,
    *,
    listen_socket: socket.socket | None = None,
) -> StatelessProcessGroup: ...
def stateless_init_process_group(
    master_address: str,
    master_port: int,
    rank: int,
    world_size: int,
    device: Any,
) -> PyNcclCommunicator: ...
def uid_init_process_group(
    nccl_unique_id_bytes: bytes,
    rank: int,
    world_size: int,
    device: Any,
) -> PyNcclCommunicator: ...
def _worker_group_rank(rank_offset: int, parallel_config: ParallelConfig) -> int: ...
def worker_init_metadata_group(
    init_info: NCCLWeightTransferInitInfo,
    parallel_config: ParallelConfig,
) -> StatelessProcessGroup: ...
def worker_init_process_group(
    init_info: NCCLWeightTransferInitInfo,
    parallel_config: ParallelConfig,
) -> PyNcclCommunicator: ...
def trainer_init(
    init_info: NCCLRendezvous | dict[Any, Any],
    rank: int = 0,
) -> PyNcclCommunicator: ...
