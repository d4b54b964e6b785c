# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
_any_value: Any
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeAlias
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config.weight_transfer import WeightTransferConfig
from vllm.distributed.device_communicators.cuda_wrapper import CudaRTLibrary
from vllm.distributed.weight_transfer.base import (
    WeightTransferEngine,
    WeightTransferInitInfo,
    WeightTransferUpdateInfo,
)
from vllm.distributed.weight_transfer.sharded_rdt_common import RdtRouter, StagingDevice
from vllm.distributed.weight_transfer.sharded_rdt_fake import BakeSink, FetchKey, _Scatter
from vllm.config import VllmConfig
logger: _VllmLogger
class HostStagingAllocationError(RuntimeError): ...
def _alloc_page_locked_slot(
    nbytes: int,
    *,
    park: Callable[[torch.Tensor, str], None],
) -> torch.Tensor: ...
def _host_unregister(cudart: CudaRTLibrary, base: int) -> bool: ...
def _cuda_error_text(cudart: CudaRTLibrary, code: int) -> str: ...
def _host_alloc_request(pool: _InitState, nbytes: int, pool_total: int | None) -> str: ...
@dataclass(frozen=True, slots=True)
class _ReceivePoolConfig:
    staging_device: StagingDevice
    stages_in_flight: int
    ring_depth: int
    buffer_presize: int
@dataclass(slots=True)
class _InitCandidate:
    _num_consumers_override: int
    _router: RdtRouter | None = None
    _name_meta: dict[str, tuple[str, list[int]]] = field(default_factory=dict)
    _name_to_plan: dict[str, list[_Scatter]] = field(default_factory=dict)
    _live_names: set[str] = field(default_factory=set)
    _cached_plan: _CallPlan | None = None
    _pool_geometry: tuple[StagingDevice, int, int] | None = None
    _staging_device: StagingDevice = 'gpu'
    _ring_depth: int = 1
    _lanes: int = 1
    _buffer_presize: int = 0
    _dest_buffers: list[dict[torch.dtype, torch.Tensor]] = field(default_factory=_any_value)
    _lane_cursors: list[int] = field(default_factory=_any_value)
    _targets_cache: dict[tuple[int, int], tuple[int, list[torch.Tensor]]] = field(default_factory=dict)
    _retired_slots: list[tuple[int, torch.Tensor]] = field(default_factory=list)
    _slot_read_done: list[Any] = field(default_factory=list)
    _slot_queued: list[int] = field(default_factory=list)
    _slot_done: list[int] = field(default_factory=list)
    _slot_cv: Any = None
    @property
    def _num_slots(self) -> int: ...
_InitState: TypeAlias = _InitCandidate | ShardedRDTWeightTransferEngine
@dataclass(slots=True)
class _Chunk:
    scatters: list[_Scatter]
    keys: list[FetchKey]
    pack_layout: list[tuple[int, torch.dtype, int, tuple[int, ...]]]
    pack_bytes: int
    materialize: list[Any]
    quant: list[Any]
    free: list[int]
    owner: int
    seq: int = 0
    stream: int = 0
@dataclass(slots=True)
class _CallPlan:
    chunks: list[_Chunk]
    pre_free: list[int]
    num_streams: int = 0
@dataclass(slots=True)
class _PendingPull:
    ref: Any
    keys: list[FetchKey]
    targets: list[torch.Tensor]
    blob: torch.Tensor
    slot: int
@dataclass(slots=True)
class _PullHooks:
    issue: Callable[[_Chunk, int], Any]
    slot_free: Callable[[int], bool]
    wait_any: Callable[[list[Any], float | None], int | None]
    drain: Callable[[Any, _Chunk], None]
    signal: Callable[[int], None]
@dataclass(slots=True)
class _ProcItem:
    chunk: _Chunk
    results: dict[FetchKey, torch.Tensor]
    slot: int
@dataclass
class ShardedRDTWeightTransferInitInfo(WeightTransferInitInfo):
    trainer_actor_names: list[str] = field(default_factory=list)
    trainer_actor_namespace: str | None = None
    produce_method_name: str = 'rdt_produce_weights_batched'
    names: list[str] = field(default_factory=list)
    dtype_names: list[str] = field(default_factory=list)
    shapes: list[list[int]] = field(default_factory=list)
    group_lens: list[int] = field(default_factory=list)
    owner_sets: list[list[int]] = field(default_factory=list)
    name_owner_class: list[int] = field(default_factory=list)
    num_consumers: int = 0
    num_rdt_buffers: int = 2
    buffer_presize_gb: float = 0.0
    staging_device: StagingDevice = 'gpu'
    stages_in_flight: int = 1
    replica_rank: int = 0
    num_replicas: int = 1
@dataclass
class ShardedRDTWeightTransferUpdateInfo(WeightTransferUpdateInfo):
    sync_idx: int = -1
class ShardedRDTWeightTransferEngine(WeightTransferEngine[ShardedRDTWeightTransferInitInfo, ShardedRDTWeightTransferUpdateInfo]):
    init_info_cls = ShardedRDTWeightTransferInitInfo
    update_info_cls = ShardedRDTWeightTransferUpdateInfo
    defers_processing: bool = ...
    supports_draft_weight_update: bool = ...
    def __init__(
        self,
        config: WeightTransferConfig,
        vllm_config: VllmConfig,
        device: torch.device,
        model: torch.nn.Module,
    ) -> None: ...
    def init_transfer_engine(self, init_info: ShardedRDTWeightTransferInitInfo) -> None: ...
    def _commit_init(self, candidate: _InitCandidate) -> None: ...
    def _configure_ring(
        self,
        init_info: ShardedRDTWeightTransferInitInfo,
    ) -> _ReceivePoolConfig: ...
    def _size_pool(
        self,
        config: _ReceivePoolConfig,
        plan: _CallPlan,
        state: _InitState | None = None,
    ) -> None: ...
    @property
    def _num_slots(self) -> int: ...
    def _lane_slots(self, lane: int) -> range: ...
    def _resolve_producers(
        self,
        init_info: ShardedRDTWeightTransferInitInfo,
        state: _InitState | None = None,
    ) -> None: ...
    def _workers_per_replica(
        self,
        init_info: ShardedRDTWeightTransferInitInfo,
        state: _InitState | None = None,
    ) -> int: ...
    def _resolve_consumer_id(
        self,
        init_info: ShardedRDTWeightTransferInitInfo,
        state: _InitState | None = None,
    ) -> int: ...
    def _build_static_plan(
        self,
        init_info: ShardedRDTWeightTransferInitInfo,
        state: _InitState | None = None,
    ) -> _CallPlan: ...
    def _preregister_at_init(self, state: _InitState | None = None) -> None: ...
    def _alloc_receive_buffer(
        self,
        nbytes: int,
        *,
        state: _InitState | None = None,
        pool_total: int | None = None,
    ) -> torch.Tensor: ...
    def _release_host_slot(self, buffer: torch.Tensor) -> None: ...
    def _park_host_slot(
        self,
        buffer: torch.Tensor,
        why: str,
        *,
        exc_info: bool = False,
    ) -> None: ...
    def _forget_cached_targets(self, buffer: torch.Tensor) -> None: ...
    def _release_attempt_slots(self, candidate: _InitCandidate) -> None: ...
    def _release_retired_slots(self) -> None: ...
    def _wait_slot_free(self, slot: int, worker_alive: bool) -> None: ...
    def _wait_slot_consumed(self, slot: int) -> None: ...
    def _global_worker_index(self) -> int: ...
    def _num_consumers(self, state: _InitState | None = None) -> int: ...
    def start_weight_update(self) -> None: ...
    def finish_weight_update(self) -> None: ...
    def update_weights(self, update_info: dict[str, Any]) -> None: ...
    def receive_weights(self, update_info: ShardedRDTWeightTransferUpdateInfo) -> None: ...
    def _build_fake_weights(
        self,
        names: list[str],
        sink: BakeSink,
        device: torch.device,
        name_meta: dict[str, tuple[str, list[int]]],
    ) -> list[tuple[str, torch.Tensor]]: ...
    def _issue_pull(self, chunk: _Chunk, slot: int) -> _PendingPull: ...
    def _pull_targets(
        self,
        chunk: _Chunk,
        slot: int,
        buffer: torch.Tensor,
    ) -> list[torch.Tensor]: ...
    def _complete_pull(self, pending: _PendingPull) -> dict[FetchKey, torch.Tensor]: ...
    def _slot_free(self, slot: int) -> bool: ...
    def _wait_any_head(
        self,
        pulls: list[_PendingPull],
        timeout: float | None = None,
    ) -> int | None: ...
    def _bake(
        self,
        init_info: ShardedRDTWeightTransferInitInfo,
        state: _InitState | None = None,
    ) -> None: ...
    def _install_recording_stamps(self, model: torch.nn.Module, recorder: BakeSink) -> None: ...
    def _restore_after_dry_run(self, model: torch.nn.Module) -> None: ...
    def _ensure_proc_worker(self, state: _InitState | None = None) -> None: ...
    def _proc_worker_loop(self) -> None: ...
    def _mark_slot_done(self, slot: int) -> None: ...
    def _raise_proc_error(self) -> None: ...
    def drain_pending(self) -> None: ...
    def _dispatch_item(self, item: _ProcItem) -> None: ...
    def _chunk_module_scatters(
        self,
        modules: list[list[_Scatter]],
        state: _InitState | None = None,
    ) -> list[tuple[int, list[_Scatter]]]: ...
    def _build_call_plan(
        self,
        names: list[str],
        group_lens: list[int],
        state: _InitState | None = None,
    ) -> _CallPlan: ...
    def _signal_group_done(self, group_idx: int) -> None: ...
    def _run_chunk_pipeline(self, plan: _CallPlan) -> None: ...
    def _process_item(self, item: _ProcItem) -> None: ...
    def _run_quant(self, layers: list[Any], ready: torch.Event) -> None: ...
    def _quant_worker_loop(self) -> None: ...
    def shutdown(self) -> None: ...
    _router: RdtRouter | None
    _num_consumers_override: int
    _name_to_plan: dict[str, list[_Scatter]]
    _name_meta: dict[str, tuple[str, list[int]]]
    _live_names: set[str]
    _ring_depth: int
    _staging_device: StagingDevice
    _lanes: int
    _pool_geometry: tuple[StagingDevice, int, int] | None
    _dest_buffers: list[dict[dtype, Tensor]]
    _retired_slots: list[tuple[int, Tensor]]
    _parked_host_slots: list[Tensor]
    _slot_read_done: list[Any]
    _slot_queued: list[int]
    _slot_done: list[int]
    _slot_cv: Any
    _lane_cursors: list[int]
    _targets_cache: dict[tuple[int, int], tuple[int, list[Tensor]]]
    _buffer_presize: int
    _pending_frees: list[Any]
    _sync_idx: int | None
    _cached_plan: _CallPlan | None
    _completed_syncs: int
    _proc_queue: Any | None
    _proc_thread: Any | None
    _proc_stream: Any | None
    _quant_queue: Any | None
    _quant_thread: Any | None
    _quant_stream: Any | None
    _proc_error: BaseException | None
def _stage_components(router: RdtRouter, names: list[str], group_lens: list[int]) -> list[int]: ...
def _check_streams(chunks: list[_Chunk]) -> None: ...
_SLOT_POLL_S: float
def _run_lanes(
    streams: list[list[_Chunk]],
    *,
    depth: int,
    blocks: list[range],
    cursors: list[int],
    hooks: _PullHooks,
) -> None: ...
def _plan_digest(keys_per_chunk: list[Any]) -> str: ...
def _dtype_from_name(name: str) -> torch.dtype: ...
