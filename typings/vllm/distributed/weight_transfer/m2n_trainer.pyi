# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import socket
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, ClassVar
from typing_extensions import Self
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.weight_transfer.base import (
    TrainerInitInfo,
    TrainerWeightTransferEngine,
    VLLMWeightSyncClient,
    WeightSource,
)
from vllm.distributed.weight_transfer.m2n_common import (
    M2NMesh,
    M2NParamMeta,
    M2NWireParam,
    Placements,
)
from vllm.distributed.utils import StatelessProcessGroup
logger: _VllmLogger
@dataclass(kw_only=True)
class M2NTrainerInitInfo(TrainerInitInfo):
    backend: ClassVar[str] = 'nccl_m2n'
    master_address: str
    master_port: int
    world_size: int
    num_trainer_ranks: int = 1
    dst_mesh_dims: tuple[int, int] | None = None
    nccl_unique_id_b64: str | None = field(default=None)
    max_cta: int | None = None
    listen_socket: socket.socket | None = field(default=None)
    @property
    def destination_mesh_dims(self) -> tuple[int, int]: ...
    def __post_init__(self) -> None: ...
    @property
    def nccl_unique_id_bytes(self) -> bytes | None: ...
class M2NTrainerWeightTransferEngine(TrainerWeightTransferEngine[M2NTrainerInitInfo]):
    init_info_cls = M2NTrainerInitInfo
    def __init__(
        self,
        *,
        client: VLLMWeightSyncClient,
        source: WeightSource,
        is_sender: bool,
        rank: int = 0,
    ) -> None: ...
    @classmethod
    def trainer_init(
        cls,
        init_info: M2NTrainerInitInfo,
        *,
        client: VLLMWeightSyncClient,
        source: WeightSource | None = None,
    ) -> Self: ...
    def _initialize(self, init_info: M2NTrainerInitInfo, source: WeightSource) -> None: ...
    def _receive_destination_plan(
        self,
        group: Any,
        first_worker_rank: int,
        device: torch.device,
    ) -> list[Placements | None]: ...
    def _worker_init_info(self, init_info: M2NTrainerInitInfo) -> dict[str, Any]: ...
    def _prepare_source_plan(self, source: WeightSource, num_trainer_ranks: int) -> None: ...
    def send_weights(self) -> None: ...
    def _publish_round_outcome(self, failure: BaseException | None) -> None: ...
    def _receive_round_outcome(self) -> None: ...
    def _send(self) -> None: ...
    def shutdown(self) -> None: ...
    group: Any
    _m2n: Any
    _handle: Any
    _metas: list[M2NParamMeta]
    _wire_params: list[M2NWireParam]
    _source_digest: str
    _dst_mesh: M2NMesh | None
    _dst_placements: list[Placements | None]
    _metadata_group: StatelessProcessGroup | None
    _num_trainer_ranks: int
__all__ = ['M2NTrainerInitInfo', 'M2NTrainerWeightTransferEngine']
