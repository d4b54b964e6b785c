# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from dataclasses import dataclass, field
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config.weight_transfer import WeightTransferConfig
from vllm.distributed.weight_transfer.base import (
    WeightTransferEngine,
    WeightTransferInitInfo,
    WeightTransferUpdateInfo,
)
from vllm.distributed.weight_transfer.m2n_common import (
    M2NMesh,
    M2NParamMeta,
    M2NWireParam,
    Placements,
)
from vllm.distributed.weight_transfer.m2n_layout import M2NDestination
from vllm.config import VllmConfig
logger: _VllmLogger
@dataclass(kw_only=True)
class M2NWeightTransferInitInfo(WeightTransferInitInfo):
    schema_version: int
    master_address: str
    master_port: int
    rank_offset: int
    world_size: int
    dst_mesh_dims: list[int]
    source_digest: str
    params: list[dict[str, Any]]
    nccl_unique_id_b64: str | None = field(default=None)
    max_cta: int | None = None
    def __post_init__(self) -> None: ...
    def parse_wire_params(self) -> tuple[M2NWireParam, ...]: ...
    @property
    def nccl_unique_id_bytes(self) -> bytes | None: ...
@dataclass
class M2NWeightTransferUpdateInfo(WeightTransferUpdateInfo):
    names: list[str]
class M2NWeightTransferEngine(WeightTransferEngine[M2NWeightTransferInitInfo, M2NWeightTransferUpdateInfo]):
    init_info_cls = M2NWeightTransferInitInfo
    update_info_cls = M2NWeightTransferUpdateInfo
    supports_draft_weight_update: bool = ...
    def __init__(
        self,
        config: WeightTransferConfig,
        vllm_config: VllmConfig,
        device: torch.device,
        model: torch.nn.Module,
    ) -> None: ...
    def init_transfer_engine(self, init_info: M2NWeightTransferInitInfo) -> None: ...
    def _prepare_source_plan(
        self,
        wire_params: tuple[M2NWireParam, ...],
        num_trainer_ranks: int,
    ) -> None: ...
    def _prepare_destination_plan(self, init_info: M2NWeightTransferInitInfo) -> None: ...
    def start_weight_update(self) -> None: ...
    def finish_weight_update(self) -> None: ...
    def receive_weights(self, update_info: M2NWeightTransferUpdateInfo) -> None: ...
    def _reshard(
        self,
        comm: Any,
        stream: torch.cuda.Stream,
        src_meta: M2NParamMeta,
        dst_placements: Placements | None,
        dst_buffer: torch.Tensor,
    ) -> None: ...
    def shutdown(self) -> None: ...
    model_update_group: Any
    _m2n: Any
    _handle: Any
    _metas: list[M2NParamMeta]
    _dst_mesh: M2NMesh | None
    _parameter_destinations: list[M2NDestination]
    _index: dict[str, int]
    _uses_load_weights: bool
__all__ = ['M2NWeightTransferInitInfo', 'M2NWeightTransferUpdateInfo', 'M2NWeightTransferEngine']
