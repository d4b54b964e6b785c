# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import ClassVar
from typing_extensions import Self
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.distributed.device_communicators.pynccl import PyNcclCommunicator
from vllm.model_executor.model_loader.reload import LoadPlan
from vllm.config.weight_transfer import WeightTransferConfig
from vllm.distributed.weight_transfer.base import (
    ParamMeta,
    TrainerInitInfo,
    TrainerWeightTransferEngine,
    VLLMWeightSyncClient,
    WeightSource,
    WeightTransferEngine,
    WeightTransferUpdateInfo,
)
from vllm.distributed.weight_transfer.nccl_common import (
    NCCLWeightTransferInitInfo as NCCLWeightTransferInitInfo,
)
@dataclass
class NCCLTrainerInitInfo(TrainerInitInfo):
    backend: ClassVar[str] = 'nccl'
    master_address: str
    master_port: int
    world_size: int
    packed: bool = True
    packed_buffer_size_bytes: int = ...
    packed_num_buffers: int = ...
    use_load_plan: bool = False
@dataclass
class NCCLWeightTransferUpdateInfo(WeightTransferUpdateInfo):
    names: list[str] = field(default_factory=list)
    dtype_names: list[str] = field(default_factory=list)
    shapes: list[list[int]] = field(default_factory=list)
    src: int = 0
    def __post_init__(self) -> None: ...
Manifest = Mapping[str, tuple[torch.dtype, tuple[int, ...]]]
def _manifest(metadata: Iterable[ParamMeta]) -> Manifest: ...
def _check_manifest(
    manifest: Manifest,
    sent: Iterable[tuple[str, torch.dtype, Sequence[int]]],
) -> None: ...
def _metadata_payload(metadata: Iterable[ParamMeta]) -> list[tuple[str, str, list[int]]]: ...
class NCCLWeightTransferEngine(WeightTransferEngine[NCCLWeightTransferInitInfo, NCCLWeightTransferUpdateInfo]):
    init_info_cls = NCCLWeightTransferInitInfo
    update_info_cls = NCCLWeightTransferUpdateInfo
    def __init__(
        self,
        config: WeightTransferConfig,
        vllm_config: VllmConfig,
        device: torch.device,
        model: torch.nn.Module,
    ) -> None: ...
    def init_transfer_engine(self, init_info: NCCLWeightTransferInitInfo) -> None: ...
    def start_weight_update(self) -> None: ...
    def finish_weight_update(self) -> None: ...
    def receive_weights(self, update_info: NCCLWeightTransferUpdateInfo) -> None: ...
    def shutdown(self) -> None: ...
    model_update_group: PyNcclCommunicator | None
    rank_offset: int
    packed: bool
    packed_buffer_size_bytes: int
    packed_num_buffers: int
    _last_update_info: dict[tuple[Module, int], NCCLWeightTransferUpdateInfo]
    _plan_manifest: Manifest | None
    _plan_metadata: list[ParamMeta] | None
    _plan: LoadPlan | None
class NCCLTrainerWeightTransferEngine(TrainerWeightTransferEngine[NCCLTrainerInitInfo]):
    init_info_cls = NCCLTrainerInitInfo
    def __init__(
        self,
        *,
        client: VLLMWeightSyncClient,
        source: WeightSource,
        is_sender: bool = True,
        rank: int = 0,
        packed: bool = True,
        packed_buffer_size_bytes: int = ...,
        packed_num_buffers: int = ...,
    ) -> None: ...
    @classmethod
    def _build_worker_init_payload(
        cls,
        init_info: NCCLTrainerInitInfo,
        *,
        metadata: list[ParamMeta] | None = None,
    ) -> dict[Any, Any]: ...
    def _open_trainer_endpoint(self, init_info: NCCLTrainerInitInfo) -> None: ...
    @staticmethod
    def _broadcast_plan(
        meta: list[ParamMeta],
    ) -> tuple[list[int], list[tuple[int, list[ParamMeta]]]]: ...
    @classmethod
    def trainer_init(
        cls,
        init_info: NCCLTrainerInitInfo,
        *,
        client: VLLMWeightSyncClient,
        source: WeightSource | None = None,
    ) -> Self: ...
    def send_weights(self) -> None: ...
    def _send_update(self, meta: list[ParamMeta], src: int, reuse: bool) -> None: ...
    def _broadcast(self, meta: list[ParamMeta], src: int) -> None: ...
    def _discard(self, meta: list[ParamMeta], src: int) -> None: ...
    @staticmethod
    def _checked_iter(
        source: WeightSource,
        meta: list[ParamMeta],
    ) -> Iterator[tuple[str, torch.Tensor]]: ...
    def _post_send_sync(self) -> None: ...
    def shutdown(self) -> None: ...
    packed: bool
    packed_buffer_size_bytes: int
    packed_num_buffers: int
    model_update_group: PyNcclCommunicator | None
    _group_rank: int
    _sent_meta: list[ParamMeta] | None
    _plan_manifest: Manifest | None
__all__ = [
    'NCCLWeightTransferInitInfo',
    'NCCLTrainerInitInfo',
    'NCCLWeightTransferUpdateInfo',
    'NCCLWeightTransferEngine',
    'NCCLTrainerWeightTransferEngine',
]
