# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from dataclasses import dataclass
from typing import ClassVar
from typing_extensions import Self
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config.weight_transfer import WeightTransferConfig
from vllm.distributed.weight_transfer.base import (
    TrainerInitInfo,
    TrainerWeightTransferEngine,
    VLLMWeightSyncClient,
    WeightSource,
    WeightTransferEngine,
    WeightTransferInitInfo,
    WeightTransferUpdateInfo,
)
from vllm.config import VllmConfig
from vllm.distributed.weight_transfer.packed_tensor import PackedIpcConsumer
@dataclass
class IPCWeightTransferInitInfo(WeightTransferInitInfo):
    packed: bool = False
@dataclass
class IPCTrainerInitInfo(TrainerInitInfo):
    backend: ClassVar[str] = 'ipc'
    packed: bool = False
    packed_buffer_size_bytes: int = ...
@dataclass
class IPCWeightTransferUpdateInfo(WeightTransferUpdateInfo):
    names: list[str]
    dtype_names: list[str]
    shapes: list[list[int]]
    ipc_handles: list[dict[str, tuple[Any, ...]]] | dict[str, tuple[Any, ...]] | None = None
    ipc_handles_pickled: str | None = None
    chunk_capacity: int | None = None
    last: bool = False
    def __post_init__(self) -> None: ...
class IPCWeightTransferEngine(WeightTransferEngine[IPCWeightTransferInitInfo, IPCWeightTransferUpdateInfo]):
    init_info_cls = IPCWeightTransferInitInfo
    update_info_cls = IPCWeightTransferUpdateInfo
    def __init__(
        self,
        config: WeightTransferConfig,
        vllm_config: VllmConfig,
        device: torch.device,
        model: torch.nn.Module,
    ) -> None: ...
    def _local_gpu(self) -> tuple[str, int]: ...
    def init_transfer_engine(self, init_info: IPCWeightTransferInitInfo) -> None: ...
    def start_weight_update(self) -> None: ...
    def finish_weight_update(self) -> None: ...
    def receive_weights(self, update_info: IPCWeightTransferUpdateInfo) -> None: ...
    def shutdown(self) -> None: ...
    packed: bool
    _packed_consumer: PackedIpcConsumer | None
class IPCTrainerWeightTransferEngine(TrainerWeightTransferEngine[IPCTrainerInitInfo]):
    init_info_cls = IPCTrainerInitInfo
    def __init__(
        self,
        *,
        client: VLLMWeightSyncClient,
        source: WeightSource,
        is_sender: bool = True,
        packed: bool = False,
        packed_buffer_size_bytes: int = ...,
    ) -> None: ...
    @classmethod
    def trainer_init(
        cls,
        init_info: IPCTrainerInitInfo,
        *,
        client: VLLMWeightSyncClient,
        source: WeightSource | None = None,
    ) -> Self: ...
    def send_weights(self) -> None: ...
    def _send(self, source: WeightSource) -> list[torch.Tensor] | None: ...
    def _all_gather_and_merge_handles(
        self,
        handles: list[dict[str, tuple[Any, ...]]],
    ) -> list[dict[str, tuple[Any, ...]]]: ...
    @staticmethod
    def _barrier() -> None: ...
    @classmethod
    def _post_send_sync(cls) -> None: ...
    def _send_unpacked(self, source: WeightSource) -> list[torch.Tensor]: ...
    def _send_packed(self, source: WeightSource) -> None: ...
    def _do_send(
        self,
        names: list[str],
        dtype_names: list[str],
        shapes: list[list[int]],
        ipc_handles: list[dict[str, tuple[Any, ...]]] | dict[str, tuple[Any, ...]],
        chunk_capacity: int | None = None,
        last: bool = False,
    ) -> None: ...
    packed: bool
    packed_buffer_size_bytes: int
    device_index: int
    gpu_uuid: str
